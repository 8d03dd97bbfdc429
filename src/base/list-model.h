/* GListModel, for an object that keeps its items in a GPtrArray. */

#pragma once

#include <gio/gio.h>

/* Defines list_model_init() for G_IMPLEMENT_INTERFACE(), over the member @array of @Type. */
#define CHESS_DEFINE_LIST_MODEL_INIT(Type, array, item_type)                                       \
  static GType get_item_type (GListModel *list) { return item_type; }                              \
                                                                                                   \
  static guint get_n_items (GListModel *list) { return ((Type *) list)->array->len; }              \
                                                                                                   \
  static gpointer get_item (GListModel *list, guint position)                                      \
  {                                                                                                \
    return position < get_n_items (list) ? g_object_ref (((Type *) list)->array->pdata[position])  \
                                         : NULL;                                                   \
  }                                                                                                \
                                                                                                   \
  static void list_model_init (GListModelInterface *iface)                                         \
  {                                                                                                \
    iface->get_item_type = get_item_type;                                                          \
    iface->get_n_items = get_n_items;                                                              \
    iface->get_item = get_item;                                                                    \
  }
