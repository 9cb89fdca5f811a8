name = "The last keeper"
description = "The last keeper watched the fire until it took its eyes. It has been listening for you since the first stair."
when = "boss_woke"
floor = "cinder_5"
