### The language itself, and its punctuation.
### Model-translated.

language-name = Español
language-credit = Traducido por un modelo de lenguaje; sin revisión de hablantes nativos.
decimal-mark = ,
between-items = { ", " }
between-sentences = { " " }
between-conditions = { ", " }
between-deeds = { "; " }
percent = { $number } %
seconds = { $seconds } s
tiles =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
