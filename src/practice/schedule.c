#include "practice/schedule.h"

#include "store/progress.h"

/* The newest misses teach most, and a pile that cannot be cleared only nags. */
#define MAX_PER_SKILL 12

struct _ChessSchedule
{
  GQueue by_skill[CHESS_N_SKILLS]; /* of Entry, the oldest miss first */
  GHashTable *by_item;
};

typedef struct
{
  ChessRepeat repeat;
  ChessProgress progress;
} Entry;

static void
entry_free (gpointer data)
{
  g_free (((Entry *) data)->repeat.item);
  g_free (data);
}

ChessSchedule *
chess_schedule_new (const GPtrArray *attempts)
{
  ChessSchedule *self = g_new0 (ChessSchedule, 1);

  self->by_item = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, entry_free);
  for (guint i = 0; attempts != NULL && i < attempts->len; i++)
    chess_schedule_add (self, attempts->pdata[i]);
  return self;
}

void
chess_schedule_free (ChessSchedule *self)
{
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    g_queue_clear (&self->by_skill[skill]);
  g_hash_table_unref (self->by_item);
  g_free (self);
}

static void
forget (ChessSchedule *self, Entry *entry)
{
  g_queue_remove (&self->by_skill[entry->repeat.skill], entry);
  g_hash_table_remove (self->by_item, entry->repeat.item);
}

static void
record (ChessSchedule *self, Entry *entry, gboolean missed, gint64 time)
{
  chess_progress_record (&entry->progress, 0, missed, time);
  entry->repeat.due = entry->progress.due;
  entry->repeat.streak = entry->progress.streak;
  entry->repeat.fresh = entry->progress.streak > 0 && entry->repeat.skill != CHESS_SKILL_NONE;
  if (entry->progress.due == 0)
    forget (self, entry);
}

static void
add_miss (ChessSchedule *self, const ChessAttempt *attempt, ChessSkill skill)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->repeat = (ChessRepeat){
    .kind = attempt->kind == CHESS_ATTEMPT_PUZZLE ? CHESS_ATTEMPT_PUZZLE : CHESS_ATTEMPT_MISTAKE,
    .item = g_strdup (attempt->item),
    .skill = skill,
    .rating = attempt->rating,
    .missed = attempt->time,
  };
  g_hash_table_insert (self->by_item, entry->repeat.item, entry);
  g_queue_push_tail (&self->by_skill[skill], entry);
  record (self, entry, TRUE, attempt->time);
  if (attempt->kind == CHESS_ATTEMPT_MISTAKE)
    entry->repeat.due = entry->progress.due = attempt->time;

  if (self->by_skill[skill].length > MAX_PER_SKILL)
    forget (self, g_queue_peek_head (&self->by_skill[skill]));
}

/* The latest miss that a fresh puzzle on @skills stands for, as the list has them. */
static Entry *
find_fresh (ChessSchedule *self, ChessSkillSet skills, gint64 time)
{
  Entry *found = NULL;

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (skills, skill))
      for (GList *link = self->by_skill[skill].head; link != NULL; link = link->next)
        {
          Entry *entry = link->data;

          if (entry->repeat.fresh && chess_progress_is_due (&entry->progress, time) &&
              (found == NULL || entry->repeat.missed >= found->repeat.missed))
            found = entry;
        }
  return found;
}

void
chess_schedule_add (ChessSchedule *self, const ChessAttempt *attempt)
{
  gboolean missed = attempt->result != CHESS_ATTEMPT_SOLVED;
  ChessSkillSet skills;
  Entry *entry;

  if (attempt->kind == CHESS_ATTEMPT_STEP || !chess_attempt_is_telling (attempt) ||
      chess_attempt_is_foreign (attempt))
    return;

  skills = chess_skill_set_parse (attempt->skills);
  entry = g_hash_table_lookup (self->by_item, attempt->item);
  if (entry != NULL && attempt->kind == CHESS_ATTEMPT_MISTAKE)
    return;
  if (entry == NULL && attempt->mode == CHESS_ATTEMPT_MODE_REPEAT)
    entry = find_fresh (self, skills, chess_find_end_of_day (attempt->time));

  /* A fresh position that is missed takes the place of the one that it stood for. */
  if (entry != NULL && missed)
    forget (self, entry);
  if (missed)
    add_miss (self, attempt, chess_skill_set_get_main (skills));
  else if (entry != NULL)
    record (self, entry, FALSE, attempt->time);
}

static int
compare_misses (gconstpointer a, gconstpointer b)
{
  const ChessRepeat *first = *(ChessRepeat *const *) a, *second = *(ChessRepeat *const *) b;

  if (first->missed != second->missed)
    return first->missed > second->missed ? -1 : 1;
  return strcmp (first->item, second->item);
}

GPtrArray *
chess_schedule_list_due (const ChessSchedule *self, gint64 now)
{
  GPtrArray *due = g_ptr_array_new ();

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    for (GList *link = self->by_skill[skill].head; link != NULL; link = link->next)
      if (chess_progress_is_due (&((Entry *) link->data)->progress, now))
        g_ptr_array_add (due, &((Entry *) link->data)->repeat);
  g_ptr_array_sort (due, compare_misses);
  return due;
}
