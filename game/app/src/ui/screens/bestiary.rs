//! The bestiary: each creature that the campaign has met, with its cone, its habits and its weaknesses.

use super::screen::Screen;
use crate::ui::theme::{fade, GOLD, HEADING, INK, MIST, SMALL};
use crate::ui::{command::Browse, context::Context, kit::*, parts::*, screen_id::ScreenId};
use assets::{say, text::Phrase, EnemyDef, EnemyId};
use base::grid::{heading, Vec2};

const COLUMNS: usize = 6;
const ROWS: usize = 6;
const PICTURE: Vec2 = Vec2::new(360.0, 130.0);
/// The picture's pixels for each pixel of the world.
const ZOOM: f32 = 0.31;

#[derive(Default)]
pub(super) struct BestiaryScreen {
    page: Page,
    picked: usize,
}

impl Screen for BestiaryScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Bestiary
    }

    fn update(&mut self, command: Browse) {
        match command {
            Browse::PickCreature(index) => self.picked = index,
            _ => self.page.update(command),
        }
    }

    fn view(&self, context: &Context) -> Element {
        let (assets, has_met) = (context.assets, |id| context.profile.has_met(id));
        let mut all = Vec::from_iter(&assets.enemies);
        all.sort_by_key(|it| !has_met(it.0));
        let (shown, pager) = self.page.paged(all.len(), COLUMNS * ROWS);
        let tile = |&index: &usize| {
            let (id, def) = all[index];
            let picture = context.art.icon(def.sprite.as_str(), 46.0);
            let face = if has_met(id) {
                picture
            } else {
                picture.color(INK)
            };
            let tile = button_with(
                toggle_skin(index == self.picked),
                face,
                Browse::PickCreature(index),
            );
            tile.padding(0.0, 0.0)
                .size(62.0, 56.0)
                .first(index == self.picked)
        };
        let indices = Vec::from_iter(shown);
        let grid = column(
            6.0,
            indices
                .chunks(COLUMNS)
                .map(|it| row(6.0, it.iter().map(tile))),
        )
        .with(pager);
        let details = match all.get(self.picked).filter(|it| has_met(it.0)) {
            Some((id, def)) => entry(context, id, def),
            None => well(
                0.0,
                [
                    spacer(),
                    note(say!("bestiary-unmet")).centre_lines(),
                    spacer(),
                ],
            ),
        };
        let count = say!(
            "bestiary-count",
            count = all.iter().filter(|it| has_met(it.0)).count(),
            all = all.len()
        );
        context.tabbed_card(
            say!("bestiary-title"),
            text(SMALL, count).color(MIST),
            context.two_panes(grid, details),
            say!("back"),
        )
    }
}

fn entry(context: &Context, id: &EnemyId, def: &EnemyDef) -> Element {
    let assets = context.assets;
    let figures = say!("bestiary-figures", health = def.hp, attack = def.atk);
    let sight = (def.vis_r > 0.0).then(|| {
        say!(
            "bestiary-sight",
            distance = say!("tiles", count = def.vis_r / base::grid::TILE),
            angle = def.vis_a
        )
    });
    let habits = Vec::from_iter(def.habits().into_iter().chain(def.reactions(assets)));
    let sections = [
        (say!("bestiary-habits"), habits),
        (say!("bestiary-weaknesses"), def.weaknesses(assets)),
    ];
    let sections = sections.into_iter().filter(|it| !it.1.is_empty());
    let title = row(8.0, [text(HEADING, assets.name(id)).wrap().grow()]).with(
        def.tags
            .iter()
            .take(2)
            .filter_map(|it| context.tag_label(it)),
    );
    well(
        5.0,
        [
            title,
            picture(context, def),
            note(Phrase::dotted([figures].into_iter().chain(sight))),
        ],
    )
    .with(sections.flat_map(|(heading, lines)| {
        [
            caption(heading),
            text(SMALL, Phrase::sentences(lines)).wrap(),
        ]
    }))
}

/// The creature and its cone, in the two bands that it has in the dark.
fn picture(context: &Context, def: &EnemyDef) -> Element {
    const SLICES: u32 = 24;
    let (centre, angle) = (Vec2::new(0.62, 0.5) * PICTURE, def.vis_a.to_radians());
    let band = |share: f32, opacity: f32| {
        let rim = move |slice: u32| {
            centre
                + heading(angle * (slice as f32 / SLICES as f32 - 0.5))
                    * (def.vis_r * ZOOM).min(PICTURE.y / 2.0)
                    * share
        };
        (0..SLICES)
            .map(move |it| Shape::Polygon(vec![centre, rim(it), rim(it + 1)], fade(GOLD, opacity)))
    };
    let bands = band(1.0, 0.22).chain(band(
        context.assets.config.light.shadow_share(def, false),
        0.35,
    ));
    let cone = Vec::from_iter(bands.filter(|_| def.vis_r > 0.0));
    let place = Vec2::new(if cone.is_empty() { 0.5 } else { 0.22 }, 0.5) * PICTURE;
    let small = (!cone.is_empty()).then(|| context.art.icon(def.sprite.as_str(), 24.0).pin(centre));
    stack([
        canvas(cone),
        context.art.icon(def.sprite.as_str(), 110.0).pin(place),
    ])
    .with(small)
    .size(PICTURE.x, PICTURE.y)
    .centre()
}
