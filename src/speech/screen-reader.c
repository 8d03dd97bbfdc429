#include "speech/screen-reader.h"

#include <gio/gio.h>

#define PATIENCE_MS 1000

static GVariant *
ask_launcher (GDBusConnection *session,
              const char *interface,
              const char *method,
              GVariant *arguments,
              const char *reply_type)
{
  return g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", interface, method,
                                      arguments, G_VARIANT_TYPE (reply_type),
                                      G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE_MS, NULL, NULL);
}

static gboolean
desktop_reports_one (GDBusConnection *session)
{
  g_autoptr (GVariant) reply =
      ask_launcher (session, "org.freedesktop.DBus.Properties", "Get",
                    g_variant_new ("(ss)", "org.a11y.Status", "ScreenReaderEnabled"), "(v)");
  g_autoptr (GVariant) value = NULL;

  if (reply == NULL)
    return FALSE;

  g_variant_get (reply, "(v)", &value);
  return g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value);
}

static GDBusConnection *
open_accessibility_bus (GDBusConnection *session)
{
  g_autoptr (GVariant) reply = ask_launcher (session, "org.a11y.Bus", "GetAddress", NULL, "(s)");
  const char *address;

  if (reply == NULL)
    return NULL;

  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

/* The desktop knows nothing of an Orca that was started by hand. But it listens for changes of
 * description, which is how it is told our messages. */
static gboolean
one_is_listening (GDBusConnection *session)
{
  g_autoptr (GDBusConnection) bus = open_accessibility_bus (session);
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  if (bus == NULL)
    return FALSE;

  reply = g_dbus_connection_call_sync (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                       "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                                       G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                       PATIENCE_MS, NULL, NULL);
  g_dbus_connection_close_sync (bus, NULL, NULL);
  if (reply == NULL)
    return FALSE;

  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    if (g_str_equal (event, "Object:PropertyChange:AccessibleDescription"))
      return TRUE;
  return FALSE;
}

gboolean
chess_screen_reader_is_on (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  return session != NULL && (desktop_reports_one (session) || one_is_listening (session));
}
