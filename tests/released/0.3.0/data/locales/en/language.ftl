### The language itself, and its punctuation.

# What the language calls itself, and who translated it.
language-name = English
language-credit = The original.
# A point or a comma.
decimal-mark = { "." }
between-items = { ", " }
between-sentences = { " " }
between-conditions = { ", " }
between-deeds = { "; " }
percent = { $number }%
seconds = { $seconds } s
tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
