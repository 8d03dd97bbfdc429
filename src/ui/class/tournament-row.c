#include "ui/class/tournament-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/style.h"

struct _ChessBulletinRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *rank, *name, *black, *note, *score;
  GtkWidget *white_mark, *black_line;
  GtkMenuButton *result;

  ChessBulletinLine *line;
  gboolean editable;
};

G_DEFINE_FINAL_TYPE (ChessBulletinRow, chess_bulletin_row, GTK_TYPE_LIST_BOX_ROW)

static void
add_section (GMenu *menu, const ChessBulletinFacts *facts, const ChessRoundResult results[3])
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *text = chess_describe_game_result (results[i], facts->name, facts->black);
      g_autoptr (GString) label = g_string_new (text);
      g_autofree char *action =
          g_strdup_printf ("tournament.result((%d, %d))", facts->number, results[i]);

      g_string_replace (label, "_", "__", 0);
      g_menu_append (section, label->str, action);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
create_menu (GtkMenuButton *button, gpointer line)
{
  const ChessBulletinFacts *facts = chess_bulletin_line_get (line);
  g_autoptr (GMenu) menu = g_menu_new ();

  add_section (menu, facts,
               (ChessRoundResult[]){ CHESS_ROUND_WIN, CHESS_ROUND_LOSS, CHESS_ROUND_DRAW });
  add_section (
      menu, facts,
      (ChessRoundResult[]){ CHESS_ROUND_FORFEIT_LOSS, CHESS_ROUND_FORFEIT_WIN, CHESS_ROUND_NONE });
  if (facts->result != CHESS_ROUND_PENDING)
    {
      g_autofree char *action =
          g_strdup_printf ("tournament.result((%d, %d))", facts->number, CHESS_ROUND_PENDING);

      g_menu_append (menu, _ ("No result yet"), action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* A screen reader would gather the row's labels by where they lie, which mixes them up. */
static void
describe (ChessBulletinRow *self, const ChessBulletinFacts *facts)
{
  g_autoptr (GString) label = g_string_new (NULL);

  if (facts->rank > 0)
    g_string_append_printf (label, "%d, ", facts->rank);
  g_string_append (label, facts->name);
  if (facts->black != NULL)
    g_string_append_printf (label, " – %s", facts->black);
  if (facts->score != NULL)
    g_string_append_printf (label, ", %s", facts->score);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label->str,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  facts->note != NULL ? facts->note : "", -1);
}

static void
update (ChessBulletinRow *self)
{
  const ChessBulletinFacts *facts = chess_bulletin_line_get (self->line);
  gboolean has_menu = self->editable && facts->result != CHESS_ROUND_NONE;
  g_autofree char *rank = facts->rank > 0 ? g_strdup_printf ("%d", facts->rank) : NULL;
  g_autofree char *purpose = g_strdup_printf (_ ("Result of Board %d"), facts->rank);

  gtk_label_set_label (self->rank, rank);
  gtk_label_set_label (self->name, facts->name);
  gtk_label_set_label (self->black, facts->black);
  gtk_widget_set_visible (self->white_mark, facts->black != NULL);
  gtk_widget_set_visible (self->black_line, facts->black != NULL);
  show_text (self->note, facts->note);
  show_text (self->score, has_menu ? NULL : facts->score);
  gtk_widget_set_visible (GTK_WIDGET (self->result), has_menu);
  chess_set_css_class (self, "own", facts->own);
  describe (self, facts);
  if (!has_menu)
    return;

  gtk_menu_button_set_label (self->result, facts->score != NULL ? facts->score : _ ("Who Won?"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->result), purpose);

  /* It is the button inside that takes the focus. */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->result))),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, purpose, -1);
}

static void
chess_bulletin_row_dispose (GObject *object)
{
  g_clear_object (&CHESS_BULLETIN_ROW (object)->line);

  G_OBJECT_CLASS (chess_bulletin_row_parent_class)->dispose (object);
}

static void
chess_bulletin_row_class_init (ChessBulletinRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_bulletin_row_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/tournament-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, rank);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, name);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, black);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, note);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, score);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, white_mark);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, black_line);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinRow, result);
}

static void
chess_bulletin_row_init (ChessBulletinRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_bulletin_row_new (ChessBulletinLine *line, gboolean editable)
{
  ChessBulletinRow *self = g_object_new (CHESS_TYPE_BULLETIN_ROW, NULL);

  self->line = g_object_ref (line);
  self->editable = editable;
  gtk_menu_button_set_create_popup_func (self->result, create_menu, line, NULL);
  g_signal_connect_object (line, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
