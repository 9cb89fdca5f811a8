name = "The drowned"
description = "The miners flooded their own halls to drown the fire, and stayed to keep the sluices shut. They are still at their posts."
when = "arrival"
floor = "crypt_1"
