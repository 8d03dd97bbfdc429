#include "room/table-item.h"

#include <glib/gi18n.h>

struct _ChessTableItem
{
  GObject parent_instance;

  ChessOutbox *outbox;
  char *id;
  ChessTableKind kind;
  char *players[CHESS_N_COLORS];
  char *names[CHESS_N_COLORS];
  ChessColor offered_by;
  ChessTimeControl control;
  gboolean chess960;
};

G_DEFINE_ENUM_TYPE (ChessTableKind,
                    chess_table_kind,
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_OWN_OFFER, "own-offer"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_OPEN_OFFER, "open-offer"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_CHALLENGE, "challenge"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_OWN_GAME, "own-game"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_GAME, "game"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_OWN_BOARD, "own-board"),
                    G_DEFINE_ENUM_VALUE (CHESS_TABLE_BOARD, "board"))

G_DEFINE_FINAL_TYPE (ChessTableItem, chess_table_item, G_TYPE_OBJECT)

enum
{
  PROP_KIND = 1,
  PROP_TITLE,
  PROP_TERMS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static char *
dup_terms (ChessTableItem *self)
{
  GString *terms;

  if (self->kind == CHESS_TABLE_OWN_BOARD || self->kind == CHESS_TABLE_BOARD)
    return g_strdup ("");

  terms = g_string_new (self->control.base == 0 ? _ ("No clock") : NULL);
  if (self->control.base > 0)
    /* Translators: minutes for each player, and seconds added after each move. */
    g_string_append_printf (terms, _ ("%d min + %d s"), (int) (self->control.base / 60000),
                            (int) (self->control.increment / 1000));
  if (self->chess960)
    g_string_append_printf (terms, " · %s", _ ("Chess960"));
  return g_string_free (terms, FALSE);
}

static void
chess_table_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessTableItem *self = CHESS_TABLE_ITEM (object);

  switch (id)
    {
    case PROP_KIND:
      g_value_set_enum (value, self->kind);
      break;
    case PROP_TITLE:
      g_value_take_string (value, chess_table_item_dup_title (self));
      break;
    case PROP_TERMS:
      g_value_take_string (value, dup_terms (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_table_item_finalize (GObject *object)
{
  ChessTableItem *self = CHESS_TABLE_ITEM (object);

  g_object_unref (self->outbox);
  g_free (self->id);
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      g_free (self->players[color]);
      g_free (self->names[color]);
    }

  G_OBJECT_CLASS (chess_table_item_parent_class)->finalize (object);
}

static void
chess_table_item_class_init (ChessTableItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_table_item_get_property;
  object_class->finalize = chess_table_item_finalize;

  props[PROP_KIND] = g_param_spec_enum ("kind", NULL, NULL, CHESS_TYPE_TABLE_KIND, 0, flags);
  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_TERMS] = g_param_spec_string ("terms", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_table_item_init (ChessTableItem *self)
{
}

static gboolean
classify (const ChessTableInfo *table, const char *me, ChessTableKind *kind)
{
  gboolean seated = chess_table_info_seats (table, me);

  if (table->state == CHESS_TABLE_STATE_PLAYING)
    *kind = seated ? CHESS_TABLE_OWN_GAME : CHESS_TABLE_GAME;
  else if (table->state == CHESS_TABLE_STATE_BOARD)
    *kind = seated ? CHESS_TABLE_OWN_BOARD : CHESS_TABLE_BOARD;
  else if (table->state != CHESS_TABLE_STATE_OFFERED ||
           !(seated || chess_table_info_seats (table, "")))
    return FALSE;
  else if (g_str_equal (table->offered_by, me))
    *kind = CHESS_TABLE_OWN_OFFER;
  else
    *kind = seated ? CHESS_TABLE_CHALLENGE : CHESS_TABLE_OPEN_OFFER;
  return TRUE;
}

ChessTableItem *
chess_table_item_new (const ChessTableInfo *table,
                      const char *me,
                      const char *const names[CHESS_N_COLORS],
                      ChessOutbox *outbox)
{
  ChessTableItem *self;
  ChessTableKind kind;

  if (!classify (table, me, &kind))
    return NULL;

  self = g_object_new (CHESS_TYPE_TABLE_ITEM, NULL);
  self->outbox = g_object_ref (outbox);
  self->id = g_strdup (table->id);
  self->kind = kind;
  self->offered_by =
      g_str_equal (table->offered_by, table->players[CHESS_WHITE]) ? CHESS_WHITE : CHESS_BLACK;
  self->control = table->control;
  self->chess960 = table->chess960;
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      self->players[color] = g_strdup (table->players[color]);
      self->names[color] = g_strdup (names[color]);
    }
  return self;
}

const char *
chess_table_item_get_id (ChessTableItem *self)
{
  return self->id;
}

ChessTableKind
chess_table_item_get_kind (ChessTableItem *self)
{
  return self->kind;
}

char *
chess_table_item_dup_title (ChessTableItem *self)
{
  switch (self->kind)
    {
    case CHESS_TABLE_OWN_OFFER:
      return g_strdup (_ ("Waiting for someone to accept your game…"));
    case CHESS_TABLE_OPEN_OFFER:
      /* Translators: %s is a person's name. */
      return g_strdup_printf (_ ("%s will play anyone."), self->names[self->offered_by]);
    case CHESS_TABLE_CHALLENGE:
      /* Translators: %s is a person's name. */
      return g_strdup_printf (_ ("%s wants to play you."), self->names[self->offered_by]);
    case CHESS_TABLE_OWN_GAME:
    case CHESS_TABLE_GAME:
      return g_strdup_printf ("%s – %s", self->names[CHESS_WHITE], self->names[CHESS_BLACK]);
    default:
      return g_strdup (_ ("The host’s board"));
    }
}

const char *
chess_table_item_get_name (ChessTableItem *self, ChessColor color)
{
  return self->names[color];
}

const char *
chess_table_item_get_player (ChessTableItem *self, ChessColor color)
{
  return self->kind == CHESS_TABLE_OWN_GAME || self->kind == CHESS_TABLE_GAME ? self->players[color]
                                                                              : NULL;
}

void
chess_table_item_take (ChessTableItem *self)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessTakePacket, self->id));
}

void
chess_table_item_cancel (ChessTableItem *self)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessCancelPacket, self->id));
}

void
chess_table_item_watch (ChessTableItem *self)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessWatchPacket, self->id));
}
