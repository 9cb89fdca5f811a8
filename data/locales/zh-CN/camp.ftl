### The camp and its tabs.
### Model-translated.

camp-title = 主菜单
tab-raid = 突袭
tab-gear = 装备
tab-trader = 商人
tab-fort = 堡垒
tab-lore = 见闻
tab-history = 记录
tab-party = 队伍

## Choosing a floor

floor-number = { $floor } 层
floor-locked = 请先通过上一层。
floor-boss = { $boss }守在大厅之前。
floor-nothing-new = 没有你未见过的敌人。
floor-newcomers = 新敌人：{ $creatures }。
floor-oaths = 誓言：{ $count }
floor-wave = 坚守：第 { $wave } 波
floor-difficulty = 难度：{ $difficulty }
floor-raid = 突袭 { $floor }
ready-yes = 你已准备就绪
ready-stretched = 一场硬仗
ready-no = 尚未准备好
ready-hits = 大约 { $count } 次攻击就能击倒你。
ready-shooting = 射杀一只怪物需要 { $seconds } 秒。
ready-power = 请通过升级或交易将战力提升至 { $power }。
suspended-title = 突袭进行中 · { $floor }
suspended-note = 地穴保持着你离开时的样子。请先完成或放弃这次突袭，再开始新的。
suspended-time = 已用时间
suspended-gold = 携带金币
suspended-blueprints = 携带图纸

## Practice

practice-title = 练习（不计入收获）
seed-title = 输入种子
seed-advice = 可以是 KTM-BQX 这样的代码、数字或任意文字。
seed-meaning = 这是种子 { $seed }。练习不计入收获。
seed-go = 练习 { $floor }
seed-empty = 请先输入种子。
erase = 删除

## Gear and the trader

rarity-common = 普通
rarity-rare = 稀有
rarity-epic = 史诗
rarity-legendary = 传说
slot-weapon = 武器
slot-armour = 护甲
slot-boots = 靴子
slot-charm = 护符
camp-worn = 已装备
camp-stash = 仓库 · { $count }
camp-stash-empty = 从突袭中带回的装备会存放在这里。
piece-level = { $level } 级
piece-kind = { $rarity }{ $slot }，{ $level } 级
piece-retired = 已不在游戏中
piece-choose = 选择一件装备以查看效果。
piece-now = 当前
piece-upgraded = 升级后
piece-with-this = 换上后
piece-change = 变化
piece-upgrade = 升级
piece-highest = 已达最高等级
piece-buy = 购买
piece-buy-back = 回购
piece-buy-back-named = 回购{ $piece }
piece-take-off = 卸下
piece-equip = 装备
piece-sell = 出售
weapon-arrows = 每 { $seconds } 秒射出 { $count } 支箭，伤害 ×{ $power }。
weapon-magazine = 射击 { $count } 次后装填 { $seconds } 秒。
weapon-reach = 射程 { $distance }。
weapon-pierces = 可穿透。
weapon-ability = 技能：{ $ability }。
gauge-damage = 伤害
gauge-damage-value = { $number }/秒
gauge-damage-meaning = 全部命中时的每秒伤害，含装填时间。
gauge-health = 生命
health-points = { $number } 点
gauge-health-meaning = 你能承受多少伤害。
gauge-crit = 暴击
gauge-crit-meaning = 从怪物视野之外命中时的伤害。
gauge-speed = 速度
gauge-speed-meaning = 你的步速。多数怪物的奔跑速度为 100%。
gauge-stealth = 隐匿
gauge-stealth-meaning = 怪物对你的视野缩短多少。
gauge-power = 战力
gauge-power-meaning = 全部装备的综合数值，用于衡量楼层难度。
trader-table = 在售商品
trader-sold = 下次突袭前可以回购
trader-salve = 购买药剂
trader-salve-detail = 恢复 { $share }% · 已携带 { $count } / { $most }
trader-note = 每次获胜后会进新货。请在“装备”页出售。
refusal-suspended = 请先完成或放弃暂停中的突袭
refusal-not-reached = 你还没有到达 { $floor } 层
refusal-gold = 还差 { $count } 金币
refusal-blueprints = 还差 { $count } 张图纸
refusal-highest = 这件装备已达最高等级
refusal-salves = 无法携带更多药剂
refusal-weapon = 突袭者必须带上武器
refusal-no-piece = 没有这件装备
refusal-retired = 这件装备已不在游戏中；仍会保留，以备它回归

## The fort

building-base = 基地
building-tower = 箭塔
building-gate = 闸门
building-barracks = 兵营
fort-title = 你的堡垒
fort-advice = 在每层最后的房间用木材建造。所有等级在每次突袭中都会保留。锁旁的数字是解锁所需的基地等级。
fort-next = 下一波：第 { $wave } 波
fort-strength = 强度 { $strength }
fort-duration = 坚守时长
fort-growth = 借尖刺撤离会使下一波强度变化 { $change }%，从传送门撤离则不会。

## Lore, the grounds and oaths

lore-total = 见闻 { $count }
lore-note = 即使倒下也会保留，且永不消耗。
lore-raid = 一次突袭，无论胜负
lore-win = 一次胜利
lore-floor = 首次通过一层
lore-boss = 击败首领
lore-backstab = 一次背刺
lore-grounds = 看看营地
lore-boons = 已知恩赐：{ $count } / { $all }
grounds-title = 营地
grounds-grown = 营地扩建了
grounds-complete = 营地已应有尽有。
grounds-next-floor = 下一项：{ $name }，需通过 { $floor }。
grounds-next-lore = 下一项：{ $name }，需 { $lore } 见闻。
grounds-next-both = 下一项：{ $name }，需通过 { $floor } 并达到 { $lore } 见闻。
oaths-title = 誓言
oaths-reward = 从下一次突袭起，金币、图纸和见闻 ×{ $times }。

## The history

history-empty = 还没有突袭记录。每次突袭都会连同种子和回放列在这里。
history-spikes = 借尖刺撤离
history-portal = 从传送门撤离
history-slain-by = 死于{ $killer }之手
seed = 种子 { $seed }
history-slain = 击杀 { $count }
history-gone = 只有最近的突袭会保留回放。
history-replay = 回放
history-practise = 练习此种子

## Records, the story and the bestiary

tutorial-play = 教程
news-tutorial = 刚才只是练习。从现在起，你的收获和堡垒都会保留。
floor-to-earn = { $floor } 层待达成：{ $things }
floor-all-earned = { $floor } 层已全部达成。
floor-goals-left = { $count } 个目标
story-title = 故事
bestiary-title = 图鉴
bestiary-count = 已遇见 { $count } / { $all }
bestiary-unmet = 你还没遇见过这种怪物。
bestiary-figures = 生命 { $health }，攻击 { $attack }，后续楼层更高
bestiary-sight = 视距 { $distance }，视角 { $angle }°
bestiary-habits = 习性
bestiary-weaknesses = 弱点
habit-boss = 镇守巢窟，每次攻击前会在地面标出范围。
habit-nest = 苏醒后，只要你在附近就会不断繁殖。
habit-melee = 会近身攻击。
habit-shoots = 射击前会先显示弹道。
habit-web = 它的射击会使你减速。
habit-fire = 它的射击会点燃地面。
habit-fan = 一次射出多发。
habit-blast = 它的弹药会爆炸。
habit-pack = 它的呼叫传得很远。
habit-runs-for-help = 会跑去叫同伴。
habit-sweeps = 放哨时会左右张望。
habit-sees-in-shadow = 能看清暗影。
habit-sees-into-bushes = 能看穿灌木。
habit-light = 会照亮周围的地面。
habit-hears = 能听见 { $distance }内的脚步声。
habit-hunts = 坚守时会追猎你。
habit-batters = 坚守时会攻击你的建筑。
habit-passes-gates = 能穿过闸门。
habit-armoured = 箭塔几乎伤不了它。
habit-bursts = 攻击时会变成炸弹。
habit-leads = 会预判你的走向，记得变向。
habit-follows = 会跟随{ $thing }。
habit-flees = 会逃离{ $thing }。
habit-reacts = 发现{ $thing }时：{ $deeds }。
thing-raider = 你
thing-friend = 同伴
thing-hurt-friend = 受伤的同伴
thing-body = 尸体
thing-pickup = 散落的战利品
thing-bush = 灌木
thing-open-door = 开着的门
thing-lamp = 熄灭的灯
weak-behind = 看不见身后。
weak-shadow = 在暗影中只能看到 { $distance }远。
weak-lurk = 你潜伏时它听不见。
weak-dozes = 打盹时什么也看不见。
weak-still = 你静止不动时它不会察觉。
weak-nest = 受到攻击或呼唤才会醒来。
weak-stationary = 从不离开原地。
weak-fitting = 克制装置：{ $fittings }。
weak-poise = 可使其踉跄：{ $weapons }。
