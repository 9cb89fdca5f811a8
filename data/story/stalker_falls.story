name = "The hearth"
description = "Nothing stands between you and the hearth now. You have tended a thousand flames. This one only needs air."
when = "boss_fell"
floor = "cinder_5"
