### The figures on a card, which are put together from its asset's rules.
### Model-translated.

rule = { $when }: { $deeds }.
ability-pace = Раз в { $seconds } с, дальность { $distance }.

## Changes

change-stat = { $stat } ×{ $times }.
change-pierce =
    { $count ->
        [one] Стрелы пробивают ещё { $count } цель.
        [few] Стрелы пробивают ещё { $count } цели.
        [many] Стрелы пробивают ещё { $count } целей.
       *[other] Стрелы пробивают ещё { $count } цели.
    }
change-fork =
    { $count ->
        [one] При попадании ещё { $count } стрела с уроном ×{ $power }.
        [few] При попадании ещё { $count } стрелы с уроном ×{ $power }.
        [many] При попадании ещё { $count } стрел с уроном ×{ $power }.
       *[other] При попадании ещё { $count } стрелы с уроном ×{ $power }.
    }
change-chain =
    { $count ->
        [one] Удар перескакивает { $count } раз (радиус { $distance }) с уроном ×{ $power }.
        [few] Удар перескакивает { $count } раза (радиус { $distance }) с уроном ×{ $power }.
        [many] Удар перескакивает { $count } раз (радиус { $distance }) с уроном ×{ $power }.
       *[other] Удар перескакивает { $count } раза (радиус { $distance }) с уроном ×{ $power }.
    }
change-pull = Попадания притягивают.
stat-speed = Скорость
stat-damage = Урон
stat-damage-taken = Получаемый урон
stat-impact = Сила удара
stat-draw-time = Время натяжения
stat-fire-interval = Пауза между выстрелами
stat-dash-cooldown = Откат рывка
stat-ability-cooldown = Откат умения
stat-visibility = Заметность
stat-shot-noise = Шум выстрела
stat-corruption-harm = Урон от скверны

## Triggers

when-dash = При рывке
when-dash-step = По пути рывка
when-shot = При выстреле
when-arrow-landed = Где упала стрела
when-last-arrow = Где упала последняя стрела
when-hit-dealt = При попадании
when-hit-taken = Когда вас бьют
when-kill = При убийстве
when-backstab = При ударе в спину
when-spotted = Когда вас заметили
when-lost = Когда вас потеряли
when-bush-entered = При входе в кусты
when-container-opened = При вскрытии
when-timer = Раз в { $seconds } с
when-use = При использовании
when-landed = В месте падения
when-inside = Врагу внутри
when-death = При гибели
when-entered = Когда входит налётчик
when-left = Когда выходит последний налётчик
when-cleared = Когда все существа убиты
when-raised = При достижении уровня
when-reported = При каждом новом донесении

## Conditions

if-unseen = если вас не видят
if-seen = если вас видят
if-still = стоя на месте
if-in-bush = в кустах
if-in-corruption = в скверне
if-crit = если это крит
if-staggered = если враг пошатнулся
if-by-blow = ударом
if-by-shot = выстрелом
if-by-blast = взрывом
if-by-fire = огнём
if-status = если на цели { LOWER($status) }
if-tag = если тип цели — { LOWER($tag) }
if-kills = если убивает
if-its-health = при здоровье цели от { $least } до { $most }
if-your-health = при вашем здоровье от { $least } до { $most }
if-chance = с шансом { $chance }
if-cooldown = раз в { $seconds } с

## Deeds

deed-within = { $deed } (радиус { $distance })
deed-in-cone = { $deed } (конус { $distance })
deed-damage = урон ×{ $power }
deed-explode = громкий взрыв, урон ×{ $power }
deed-status = { LOWER($status) } на { $seconds } с
deed-own-status = на вас { LOWER($status) } на { $seconds } с
deed-web = паутина на { $seconds } с
deed-push = отбрасывание: { $distance }
deed-pull = притяжение: { $distance }
deed-patch = зона на { $seconds } с
deed-fire = огонь на { $seconds } с
deed-trap = ловушка на { $seconds } с
deed-bush = куст на { $seconds } с
deed-smoke = дым на { $seconds } с
deed-decoy = приманка на { $seconds } с
deed-launch =
    { $count ->
        [one] { $count } выстрел с уроном ×{ $power }
        [few] { $count } выстрела с уроном ×{ $power }
        [many] { $count } выстрелов с уроном ×{ $power }
       *[other] { $count } выстрела с уроном ×{ $power }
    }
deed-lob =
    { $count ->
        [one] { $count } бросок
        [few] { $count } броска
        [many] { $count } бросков
       *[other] { $count } броска
    }
deed-barrage =
    { $count ->
        [one] залп из { $count } снаряда
        [few] залп из { $count } снарядов
        [many] залп из { $count } снарядов
       *[other] залп из { $count } снарядов
    }
deed-noise = шум (радиус { $distance })
deed-muffle = тишина на { $seconds } с
deed-heal = лечение { $share }
deed-summon = дух-помощник на { $seconds } с, урон ×{ $power } раз в { $every } с
deed-refund-dash = рывок сразу готов
deed-refund-ability = умение сразу готово
deed-refund-arrows = колчан сразу полон
deed-on-friends = { $deed } союзникам
deed-on-target = { $deed } цели
deed-on-self = { $deed } себе
deed-on-tag = { $deed }, если это { LOWER($tag) }
deed-steal = крадёт добычу
deed-drop = роняет украденное
deed-relight = зажигает лампы (радиус { $distance })
deed-warn = настораживает существ (радиус { $distance })
deed-reinforce =
    { $count ->
        [one] в дозор выходит { $count } страж
        [few] в дозор выходят { $count } стража
        [many] в дозор выходят { $count } стражей
       *[other] в дозор выходят { $count } стража
    }
deed-hunters =
    { $count ->
        [one] на след выходит { $count } охотник
        [few] на след выходят { $count } охотника
        [many] на след выходят { $count } охотников
       *[other] на след выходят { $count } охотника
    }
deed-alarm = тревога на { $distance }
deed-open = открывает двери
deed-shut = закрывает двери
deed-toggle = открывает или закрывает двери
deed-say = говорит «{ $words }»
deed-corrupt = приближает скверну (до неё { $distance })
