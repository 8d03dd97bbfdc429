#include "tournament/matching.h"

#define NONE (-1)

typedef enum
{
  UNREACHED,
  OUTER,
  INNER,
} Label;

typedef struct
{
  int from, to;
} Edge;

/* The first n nodes are the vertices. The other n are room for blossoms. */
typedef struct
{
  int parent; /* the blossom that holds it */
  int base;   /* its one vertex that is not matched within it; NONE while unused */
  Label label;
  Edge entry;  /* how the search came to an inner node */
  gint64 dual; /* a vertex's includes those of its blossoms */

  /* A blossom's odd cycle, from the child with the base. Edge N leads from child N to the next, and
   * is matched if N is odd. */
  GArray *children, *edges;
} Node;

typedef struct
{
  int n;
  const gint64 *costs;
  int *mates;
  Node *nodes;
  int *top;     /* the outermost node that holds each vertex */
  int *nearest; /* the outer vertex that each is joined to with least slack */
} Search;

static Edge
reverse (Edge edge)
{
  return (Edge){ edge.to, edge.from };
}

/* The cycle closes, so the child after the last is the first. */
static int
get_child (const Node *node, int i)
{
  return g_array_index (node->children, int, i < (int) node->children->len ? i : 0);
}

static Label
get_label (const Search *self, int vertex)
{
  return self->nodes[self->top[vertex]].label;
}

/* Costs are doubled, so that half the slack between two outer vertices is whole. */
static gint64
get_slack (const Search *self, int a, int b)
{
  return 2 * self->costs[a * self->n + b] + self->nodes[a].dual + self->nodes[b].dual;
}

static void
offer (Search *self, int outer, int vertex)
{
  int *nearest = &self->nearest[vertex];

  if (self->costs[outer * self->n + vertex] != CHESS_MATCHING_NO_EDGE &&
      self->top[outer] != self->top[vertex] &&
      (*nearest == NONE || get_slack (self, outer, vertex) < get_slack (self, *nearest, vertex)))
    *nearest = outer;
}

static void
make_outer (Search *self, int node)
{
  self->nodes[node].label = OUTER;
  if (node < self->n)
    for (int vertex = 0; vertex < self->n; vertex++)
      offer (self, node, vertex);
  else
    for (guint i = 0; i < self->nodes[node].children->len; i++)
      make_outer (self, get_child (&self->nodes[node], i));
}

static void
make_inner (Search *self, int node, Edge entry)
{
  self->nodes[node].label = INNER;
  self->nodes[node].entry = entry;
}

static void
set_top (Search *self, int node, int top)
{
  if (node < self->n)
    self->top[node] = top;
  else
    for (guint i = 0; i < self->nodes[node].children->len; i++)
      set_top (self, get_child (&self->nodes[node], i), top);
}

/* The place in @blossom's cycle of the child that holds @vertex. */
static int
find_child (const Search *self, int blossom, int vertex)
{
  int child = vertex, i = 0;

  while (self->nodes[child].parent != blossom)
    child = self->nodes[child].parent;
  while (get_child (&self->nodes[blossom], i) != child)
    i++;
  return i;
}

/* From @node towards the root of its tree. At the root it leads to NONE. */
static Edge
get_edge_up (const Search *self, int node)
{
  const Node *it = &self->nodes[node];

  return it->label == INNER ? reverse (it->entry) : (Edge){ it->base, self->mates[it->base] };
}

static int
get_node_up (const Search *self, int node)
{
  int vertex = get_edge_up (self, node).to;

  return vertex != NONE ? self->top[vertex] : NONE;
}

static int
find_common_ancestor (const Search *self, int a, int b)
{
  gboolean *above_a = g_new0 (gboolean, 2 * self->n);

  for (; a != NONE; a = get_node_up (self, a))
    above_a[a] = TRUE;
  while (b != NONE && !above_a[b])
    b = get_node_up (self, b);
  g_free (above_a);
  return b;
}

/* Makes a blossom of the cycle that @edge closes below @ancestor. */
static void
shrink (Search *self, Edge edge, int ancestor)
{
  int blossom = self->n;
  Node *node;

  while (self->nodes[blossom].base != NONE)
    blossom++;
  node = &self->nodes[blossom];
  *node = (Node){ NONE, self->nodes[ancestor].base, OUTER,
                  .children = g_array_new (FALSE, FALSE, sizeof (int)),
                  .edges = g_array_new (FALSE, FALSE, sizeof (Edge)) };

  g_array_append_val (node->edges, edge);
  for (int child = self->top[edge.from]; child != ancestor; child = get_node_up (self, child))
    {
      Edge down = reverse (get_edge_up (self, child));

      g_array_prepend_val (node->children, child);
      g_array_prepend_val (node->edges, down);
    }
  g_array_prepend_val (node->children, ancestor);
  for (int child = self->top[edge.to]; child != ancestor; child = get_node_up (self, child))
    {
      Edge up = get_edge_up (self, child);

      g_array_append_val (node->children, child);
      g_array_append_val (node->edges, up);
    }

  set_top (self, blossom, blossom);
  for (guint i = 0; i < node->children->len; i++)
    {
      int child = get_child (node, i);

      self->nodes[child].parent = blossom;
      if (self->nodes[child].label == INNER)
        make_outer (self, child);
    }
}

static void
clear_blossom (Node *node)
{
  g_clear_pointer (&node->children, g_array_unref);
  g_clear_pointer (&node->edges, g_array_unref);
  node->base = NONE;
}

/* Takes apart an inner blossom. The tree goes on along the even way from its entry to its base. */
static void
expand (Search *self, int blossom)
{
  Node *node = &self->nodes[blossom];
  int size = (int) node->children->len, i = find_child (self, blossom, node->entry.to);
  int step = i % 2 == 0 ? -1 : 1;

  for (int j = 0; j < size; j++)
    {
      int child = get_child (node, j);

      self->nodes[child].parent = NONE;
      self->nodes[child].label = UNREACHED;
      set_top (self, child, child);
    }

  make_inner (self, get_child (node, i), node->entry);
  for (; i != 0 && i != size; i += 2 * step)
    {
      make_outer (self, get_child (node, i + step));
      make_inner (self, get_child (node, i + 2 * step),
                  step > 0 ? g_array_index (node->edges, Edge, i + 1)
                           : reverse (g_array_index (node->edges, Edge, i - 2)));
    }
  clear_blossom (node);
}

static void
rotate (GArray *array, guint count)
{
  g_autofree gpointer head =
      g_memdup2 (array->data, (gsize) count * g_array_get_element_size (array));

  g_array_append_vals (g_array_remove_range (array, 0, count), head, count);
}

/* Matches the inside of @blossom afresh, so that @vertex is its base. */
static void
move_base (Search *self, int blossom, int vertex)
{
  Node *node = &self->nodes[blossom];
  int i, first, end;

  if (blossom < self->n)
    return;

  i = find_child (self, blossom, vertex);
  first = i % 2 == 0 ? 0 : i + 1;
  end = i % 2 == 0 ? i : (int) node->children->len;
  move_base (self, get_child (node, i), vertex);
  for (int j = first; j < end; j += 2)
    {
      Edge edge = g_array_index (node->edges, Edge, j);

      move_base (self, get_child (node, j), edge.from);
      move_base (self, get_child (node, j + 1), edge.to);
      self->mates[edge.from] = edge.to;
      self->mates[edge.to] = edge.from;
    }

  rotate (node->children, i);
  rotate (node->edges, i);
  node->base = vertex;
}

/* Flips the path from @edge's start to the root of its tree. */
static void
augment (Search *self, Edge edge)
{
  int inner = get_node_up (self, self->top[edge.from]);

  move_base (self, self->top[edge.from], edge.from);
  self->mates[edge.from] = edge.to;
  if (inner != NONE)
    {
      Edge entry = self->nodes[inner].entry;

      move_base (self, inner, entry.to);
      self->mates[entry.to] = entry.from;
      augment (self, entry);
    }
}

/* How far the duals can move before @node needs attention; G_MAXINT64 for no limit. */
static gint64
measure_room (Search *self, int node)
{
  const Node *it = &self->nodes[node];

  if (node >= self->n)
    return it->base != NONE && it->parent == NONE && it->label == INNER ? it->dual / 2 : G_MAXINT64;

  /* The nearest has since become part of the same blossom. */
  if (self->nearest[node] != NONE && self->top[self->nearest[node]] == self->top[node])
    {
      self->nearest[node] = NONE;
      for (int vertex = 0; vertex < self->n; vertex++)
        if (get_label (self, vertex) == OUTER)
          offer (self, vertex, node);
    }

  if (self->nearest[node] == NONE || get_label (self, node) == INNER)
    return G_MAXINT64;
  return get_slack (self, self->nearest[node], node) / (get_label (self, node) == OUTER ? 2 : 1);
}

/* Moves the duals as far as they go, and returns the node that stopped them, or NONE. */
static int
move_duals (Search *self)
{
  static const int directions[] = { [UNREACHED] = 0, [OUTER] = -1, [INNER] = 1 };
  gint64 least = G_MAXINT64;
  int limit = NONE;

  for (int node = 0; node < 2 * self->n && least > 0; node++)
    {
      gint64 room = measure_room (self, node);

      if (room < least)
        {
          least = room;
          limit = node;
        }
    }

  for (int i = 0; limit != NONE && i < self->n; i++)
    {
      Node *blossom = &self->nodes[self->n + i];

      self->nodes[i].dual += directions[get_label (self, i)] * least;
      if (blossom->base != NONE && blossom->parent == NONE)
        blossom->dual -= 2 * least * directions[blossom->label];
    }
  return limit;
}

/* Grows a tree from each unmatched vertex until two of them meet. */
static gboolean
match_one_more (Search *self)
{
  int limit;

  for (int vertex = 0; vertex < self->n; vertex++)
    {
      self->nodes[self->top[vertex]].label = UNREACHED;
      self->nearest[vertex] = NONE;
    }
  for (int vertex = 0; vertex < self->n; vertex++)
    if (self->mates[vertex] == NONE)
      make_outer (self, self->top[vertex]);

  while ((limit = move_duals (self)) != NONE)
    if (limit >= self->n)
      expand (self, limit);
    else if (get_label (self, limit) == UNREACHED)
      {
        make_inner (self, self->top[limit], (Edge){ self->nearest[limit], limit });
        make_outer (self, self->top[self->mates[self->nodes[self->top[limit]].base]]);
      }
    else
      {
        Edge edge = { self->nearest[limit], limit };
        int ancestor = find_common_ancestor (self, self->top[edge.from], self->top[edge.to]);

        if (ancestor == NONE)
          {
            augment (self, edge);
            augment (self, reverse (edge));
            return TRUE;
          }
        shrink (self, edge, ancestor);
      }
  return FALSE;
}

gboolean
chess_find_perfect_matching (int n, const gint64 *costs, int *mates)
{
  Node *nodes = g_new0 (Node, 2 * n);
  int *top = g_new (int, n), *nearest = g_new (int, n);
  Search search = { n, costs, mates, nodes, top, nearest };
  int matched = 0;

  for (int i = 0; i < n; i++)
    {
      nodes[i] = (Node){ NONE, i };
      nodes[n + i] = (Node){ NONE, NONE };
      top[i] = i;
      mates[i] = NONE;
    }

  while (matched < n && match_one_more (&search))
    matched += 2;

  for (int i = 0; i < n; i++)
    clear_blossom (&nodes[n + i]);
  g_free (nodes);
  g_free (top);
  g_free (nearest);
  return matched == n;
}
