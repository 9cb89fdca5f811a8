### The language itself, and its punctuation.
### Model-translated.

language-name = Русский
language-credit = Переведено языковой моделью, без проверки носителями языка.
decimal-mark = ,
between-items = { ", " }
between-sentences = { " " }
between-conditions = { ", " }
between-deeds = { "; " }
percent = { $number }%
seconds = { $seconds } с
tiles =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
        [many] { $count } клеток
       *[other] { $count } клетки
    }
