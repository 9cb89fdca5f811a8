### The title, the settings, the help, and the cards that end a raid.
### Model-translated.

back = Назад
continue = Продолжить
done = Готово
continue-floor = Продолжить { $floor }
page = { $page } из { $pages }
prompt-choose = Выбрать
prompt-tabs = Вкладки
camp = Лагерь
new-campaign = Новая кампания
how-to-play = Как играть
settings = Настройки
difficulty = Сложность
victory = Победа
boons = Дары
paused = Пауза
menu = Меню
abandon-raid = Бросить рейд
window-raid = Рейд
window-result = Итог

## The title

title-motto = Прокрадитесь. Возьмите что сможете. Удержите выход.
title-play = Играть
title-quit = Выйти

## Campaigns

difficulty-advice = Меняйте когда угодно. Действует со следующего рейда.
difficulty-normal = Обычная
campaign-advice = Текущая кампания сохранится, и отсюда к ней можно вернуться.
campaign-begin = Начать на сложности
campaign-go-back = Или вернуться
campaign-none-kept = Других кампаний пока нет.
campaign-facts = Рейдов: { $raids } · сила { $power }
campaign-unreadable = Не открывается

## Controls

keyboard = Клавиши
mouse = Мышь
pad = Геймпад
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-dash = Рывок
action-salve = Снадобье
action-build = Стройка, выстрел
action-spikes = Шипы, оснастка
action-map = Карта
action-pause = Пауза
action-ability = Умение
action-lurk = Красться
key-space = Пробел
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
mouse-right = ПКМ
mouse-middle = СКМ
mouse-numbered = Мышь { $number }
pad-up = Крест вверх
pad-down = Крест вниз
pad-left = Крест влево
pad-right = Крест вправо

## Settings

tab-general = Общие
tab-controls = Управление
tab-assists = Помощь
tab-language = Язык
settings-sound = Звук
settings-master = Общая
settings-effects = Эффекты
settings-music = Музыка
settings-comfort = Удобство
settings-shake = Тряска экрана
settings-flashes = Вспышки
settings-toggle-lurk = Красться без удержания
settings-hints = Снова показать подсказки
settings-hints-reset = Каждая подсказка появится ещё раз.
settings-picture = Изображение
settings-brightness = Яркость
settings-interface = Интерфейс
settings-render-scale = Разрешение
settings-window = Окно
settings-full-screen = Во весь экран
settings-auto-quality = Автокачество
settings-auto-quality-note = Автокачество снижает разрешение, пока кадров мало.
settings-play = Игра
settings-game-speed = Скорость
settings-damage-taken = Урон по вам
settings-corruption = Скверна
settings-assists-note = Настройте игру под себя. Всё действует сразу и на любой сложности, не отнимает добычу и не помечает рейд.
settings-sight = Зрение
settings-patterns = Узоры на сигналах
settings-patterns-note = Спокойные конусы покрыты точками. У тревожных конусов, огня и взрывов есть лучи, а охотник во тьме отмечен крестом.
settings-palette = Палитра для дальтоников
settings-palette-note = Синий означает покой и здоровье, янтарный — опасность.
settings-on = Вкл.
settings-off = Выкл.
settings-keys-note = Клавиши заданы по месту, поэтому подходит любая раскладка. Стрелки тоже работают.
settings-reset-controls = Сбросить управление
settings-system-language = Как в системе
settings-system-language-note = Английский, если языка системы в игре нет.
rebind-key = Нажмите нужную клавишу.
rebind-mouse = Нажмите кнопку мыши, кроме левой.
rebind-pad = Нажмите кнопку геймпада.
rebind-swap = Если она занята, назначения поменяются местами.
rebind-cancel = Отмена
rebind-none = Без кнопки

## How to play

tab-sneak = Скрытность
tab-shadow = Тень
tab-fight = Бой
tab-loot = Добыча
tab-extract = Эвакуация
help-cones = Следите за конусами
help-cones-text = Существо видит лишь то, что попало в его конус, а стены конус обрезают. Вне конуса вас будто нет.
help-bushes = Прячьтесь в кустах
help-bushes-text = В кустах спокойное существо заметит вас только вплотную. Куст немного замедляет и не спасает от стрел.
help-chase = Уходите от погони
help-chase-text = «!» — вас видят. «?» — вас ищут там, где видели. Скройтесь и замрите, и враг отстанет.
help-nests = Не будите гнёзда
help-nests-text = Шум привлекает существ, а разбуженное гнездо плодит их, пока не разрушено. Награда щедрая, если выживете.
help-light = Держитесь тени
help-light-text = Вблизи конус видит вас везде, вдали — лишь на свету. Чтобы погасить лампу, замрите рядом или выстрелите в неё.
help-lurk = Крадитесь и смотрите
help-lurk-text = Крадучись, вы идёте медленно, бесшумно и не атакуете. С порога видно следующую комнату, стражей и их маршруты.
help-alarm = Не оставляйте следов
help-alarm-text = Страж доносит о вас, трупе или погасшей лампе. Уберите его, пока не заполнился колокол. С каждой тревогой больше стражей и тяжелее оборона.
help-grades = Заслужите звание
help-grades-text = Призрак: вас не видели. Тень: без тревоги. Милосердный: без убийств до обороны. Награда за каждое — добыча с пощажённых стражей.
help-draw = Замрите для выстрела
help-draw-text = На свету стойте, чтобы кольцо налилось золотом. В тени или кустах сначала нажмите на цель. В погоне вы стреляете сразу.
help-stab = Бейте со спины
help-stab-text = Подойдите сзади к существу, которое вас не видело, и вы тихо его заколете. Стрелы в бок тоже бьют сильнее.
help-dash = Рывок сквозь атаку
help-dash-text = Любая атака видна заранее. В рывке вы неуязвимы, а его кнопка мигает, когда пора.
help-salve = Пейте снадобье
help-salve-text = Снадобье возвращает немалую часть здоровья. На глоток нужно время, и удар его прервёт.
help-crack = Вскрывайте находки
help-crack-text = Стойте у сундука, ящика или бочонка, пока не заполнится круг. Это бесшумно, но бой прерывает дело.
help-timber = Собирайте доски
help-timber-text = Доски лежат в штабелях и ящиках. Из них вы строите форт в конце этажа, а с собой их не унести.
help-corruption = Обгоняйте скверну
help-corruption-text = Лиловая волна ползёт по норам следом за вами. Она замедляет и жжёт всё, до чего дойдёт, так что не медлите.
help-haul = Вынесите добычу
help-haul-text = Золото, чертежи и вещи станут вашими, только если вы выберетесь. Смерть отнимает добычу, и ничего больше.
help-build = Сначала стройте
help-build-text = Последний зал — ваш форт. Подойдите к пунктирной площадке и стройте. База открывает остальное, а уровни сохраняются между рейдами.
help-call = Вызовите эвакуацию
help-call-text = Стойте на платформе, пока она не заполнится. Вход закроется, и из трёх дверей хлынут волны врагов.
help-hold-out = Держитесь
help-hold-out-text = Продержитесь до конца отсчёта. Башни стреляют, ворота сдерживают, казармы шлют солдат. Разрушенное можно восстановить.
help-leave = Уходите
help-leave-text = Шипы закончат бой сразу, но следующая волна станет сильнее. Или добейте врагов сами и войдите в портал.
help-touch = Мышь и касания
help-touch-text = Нажмите где угодно и ведите, чтобы идти. Круглые кнопки — рывок и снадобье; их можно нажимать вторым пальцем.
help-ability-text = Удерживайте кнопку, чтобы прицелиться, и отпустите. На сенсорном экране ведите от кнопки.
help-taps = Нажатия
help-taps-text = Нажмите на сундук, чтобы вскрыть, на цель — выстрелить, на мини-карту — развернуть.
help-pad-text = Левый стик — движение. Геймпад можно подключить в любой момент.
help-rebind = Всё это меняется в настройках.

## The pause

pause-seed = сид { $seed }
pause-shared = Рейд продолжается и для других, и для вас.
pause-resume = Продолжить
pause-leave = Выйти
pause-leave-to-bot = Передать боту
pause-save = Сохранить и выйти
pause-show-tools = Показать отладку
pause-hide-tools = Скрыть отладку
abandon-question = Бросить этот рейд?
abandon-warning = Это считается смертью. Добыча пропадёт, а снаряжение и форт останутся.
abandon-no = Остаться
abandon-yes = Бросить

## The result, and the victory

result-extracted = Вы выбрались
result-spikes = Шипы расчистили вам путь.
result-portal = Вы ушли через портал.
result-fell = Вы пали
result-slain-by = Причина гибели: { $killer }.
result-abandoned = Рейд брошен
result-gave-up = Вы отказались от рейда.
the-corruption = Скверна
haul-carried = С собой
haul-banked = Получено
haul-lost = Потеряно
haul-practice = Тренировка ничего не приносит
haul-gold =
    { $count ->
        [one] { $count } золотой
        [few] { $count } золотых
        [many] { $count } золотых
       *[other] { $count } золотых
    }
haul-blueprints =
    { $count ->
        [one] { $count } чертёж
        [few] { $count } чертежа
        [many] { $count } чертежей
       *[other] { $count } чертежа
    }
figure-time = Время
figure-slain = Убито
figure-backstabs = Со спины
figure-health-lost = Урон по вам
figure-raids = Рейды
figure-wins = Победы
figure-deaths = Смерти
figure-gold = Золото
figure-blueprints = Чертежи
figure-gear = Вещи
result-timeline = К шкале времени
result-raid-again = Ещё рейд
result-to-camp = В лагерь
news-floor = Открыт этаж { $floor } «{ $name }».
news-wave = Дальше волна { $wave }.
news-worn = Надето: { $pieces }.
news-safe = Снаряжение, тайник и форт целы.
news-lore = +{ $count } к знаниям.
news-boons = Новые дары: { $boons }.
victory-story = Последний этаж взят, и в норах тихо. Все этажи открыты для новых рейдов.
victory-oaths = Дайте в лагере клятвы, чтобы поднять ставки.
victory-onward = Вернуться в лагерь
