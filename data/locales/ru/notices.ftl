### News and trouble. A cause is the system's or the validator's own word.
### Model-translated.

alert-close = Понятно
alert-more = И ещё { $count }.
choice-gone = Этого варианта больше нет.
assets-changed = Изменённые ресурсы загружены.
assets-wrong =
    { $count ->
        [one] { $count } ошибка в ресурсах; действуют прежние значения
        [few] { $count } ошибки в ресурсах; действуют прежние значения
        [many] { $count } ошибок в ресурсах; действуют прежние значения
       *[other] { $count } ошибки в ресурсах; действуют прежние значения
    }
texts-title = О переводах
raid-cannot-start = Не удалось начать рейд
raid-stopped = Рейд остановлен
raid-recording = Его запись: { $file }.
replay-ended = Запись закончилась.
replay-drifted = Повтор разошёлся с записью
replay-drifted-at = Рейд перестаёт совпадать с записью на такте { $tick } ({ $seconds } с).
replay-other-release = Запись сделана в версии { $theirs }, а правила версии { $ours } с этого места иные.
replay-changed = С момента записи изменились либо правила, либо файл.
crash-title = В прошлый раз
crash-log = Игра аварийно завершилась. Журнал: { $file }.
crash-no-log = Игра аварийно завершилась и не смогла записать журнал ({ $cause }):
crash-recording = Запись рейда: { $file }.

## Saves and settings

settings-trouble = О ваших настройках
settings-set-aside = Всё, что не удалось прочесть, сброшено. Файл сохранён как { $file }.
save-trouble = О вашем сохранении
save-damaged = Файл { $file } повреждён ({ $cause }).
save-set-aside = Он отложен как { $file }.
save-restored = Кампания восстановлена из последней целой копии.
save-afresh = Целой копии нет, поэтому начинается новая кампания.
save-raid-dropped = Рейд пришлось отбросить ({ $cause }). Остальная кампания цела.
save-read-only = Нельзя сохранять прогресс в { $folder } ({ $cause }).
save-closed = Кампания недоступна
save-closed-advice = Можно тренироваться с начальным снаряжением.
save-in-use = Профиль в { $folder } занят другой запущенной игрой; закройте её или укажите другую папку через --profile
save-newer = { $file } создан более новой версией (формат { $version }, а эта читает до { $highest }); файл не тронут, обновите игру или укажите другую папку через --profile
save-unreadable = Не удалось прочесть { $file }: { $cause }
save-unwritable = Не удалось сохранить профиль в { $folder }: { $cause }; прошлое сохранение цело
save-overtaken = Другая игра изменила { $file } после того, как эта его прочла; перезапустите игру, чтобы продолжить оттуда
save-failed = Не удалось сохранить
save-failed-comfort = Можно играть дальше. Игра продолжит попытки сохраниться.
save-still-failing = Всё ещё не сохранено.
save-works-again = Сохранение снова работает, ничего не потеряно.
save-misfit = Не сохранено: { $cause }

refit-title = Содержимое игры изменилось
refit-ladder = Этажи изменились. Пройдено { $cleared } из { $floors }, вы продолжаете с этажа { $floor }.
refit-raid-renumbered = Ваш неоконченный рейд теперь на этаже { $floor }.
refit-raid-floor-removed = Этажа вашего неоконченного рейда больше нет. Рейд продолжится с того же места как этаж { $floor }.
refit-fort = Места для построек в форте изменились. Все ваши постройки стоят.
refit-fort-stored = Места для построек в форте изменились. Построек, сохранённых до возвращения их мест: { $count }.
refit-missing = Больше нет в игре: { $assets }. Всё это останется в сохранении, пока не вернётся.
refit-returned = Снова в игре, вместе с вашим прогрессом: { $assets }.
history-floor-removed = Этого этажа больше нет в игре.
