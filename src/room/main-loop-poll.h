/* Runs Avahi on GLib's main loop, as avahi-glib would: GNOME's runtime lacks that library. */

#pragma once

#include <avahi-common/watch.h>

/* Its watches and timeouts belong to the default main context. */
const AvahiPoll *chess_get_main_loop_poll (void);
