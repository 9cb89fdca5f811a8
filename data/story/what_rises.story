name = "What rises"
description = "Miners once found a fire down here that would not go out, and buried it. It has smouldered into rot. The corruption climbs toward anything warm, and now that is you."
when = "arrival"
floor = "mosswood_1"
