name = "The second keeper"
description = "The Ossuarch gave the order to flood the halls. It lets nobody by, and no longer remembers why."
when = "boss_woke"
floor = "crypt_5"
