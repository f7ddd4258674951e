# The examples' commands. ./run reads this twice: to list them, and to find the one that it was asked for.
#     example COMMAND HELP [JVM_FLAG...] CLASS
# CLASS is relative to io.offslice.examples.

never_collected=(-XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC -Xms32m -Xmx32m -XX:+AlwaysPreTouch)

example capacities "[SIZE]: show how a slice of SIZE-byte elements grows under each Go release's rule" \
    capacities.Capacities
example example "[FILE]: index the lines and words of a text file, off the heap" \
    text.TextExample
example feed "[MESSAGES]: handle a feed of orders over loopback TCP, in a 32 MiB heap that is never collected" \
    "${never_collected[@]}" --add-opens=java.base/jdk.internal.misc=org.agrona feed.FeedExample
example fix "[ORDERS]: serve FIX orders over loopback TCP, in a 32 MiB heap that is never collected" \
    "${never_collected[@]}" fix.FixExample
example index "FILE WORD...: print the lines that have all the words, from an index that is saved and mapped" \
    text.IndexExample
example inspect "PATH: print what a log's file or a journal's directory holds, and verify it without changing it" \
    inspect.Inspect
example journal "[ORDERS]: write orders to a journal, kill the writer and resume, while another process checks every message" \
    journal.JournalExample
example order-book "[MESSAGES]: match made-up orders in an order book, in a 32 MiB heap that is never collected" \
    "${never_collected[@]}" OrderBookExample
example stations "[FILE]: print each name's minimum, mean and maximum, from lines of name;temperature" \
    -Xmx32m stations.StationsExample
example ticks "[TICKS]: record ticks in a log, kill the recorder and resume, while another process checks every row" \
    ticks.TicksExample
example volumes "find the ten symbols with the most volume in ten million trades, held as columns" \
    volumes.VolumesExample
