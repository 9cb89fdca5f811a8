name = "The buried fire"
description = "No flood ever reached this deep. The fire has been smothered for so long that it has forgotten how to burn clean."
when = "arrival"
floor = "cinder_1"
