use canon_app::conflicts::Pair;
use canon_log::{Bearing, Record};
use canon_text::{Arg, msg};
use console::Style;

use super::card::Card;
use super::record::topic_tag;
use super::table::Table;

pub fn card(pair: &Pair) -> Card {
    let mut card = Card::default();
    let heading =
        if pair.conflict.bearing == Bearing::Repeats { msg!("conflict-repeat") } else { msg!("conflict-disagree") };
    card.heading(heading, Style::new().yellow());
    for (label, Record { id, date, content, .. }) in
        [msg!("conflict-earlier"), msg!("conflict-later")].into_iter().zip(&pair.records)
    {
        card.field(label, [format!("{}\n{date} {id}{}", content.title, topic_tag(content))]);
    }
    let notes = pair.pending.iter().map(|id| msg!("conflict-pending", id));
    notes
        .chain(pair.doubted.then(|| msg!("conflict-doubted")))
        .for_each(|note| _ = card.text(note, Style::new().dim()));
    card
}

pub fn table(pairs: &[Pair]) -> Table {
    let mut table =
        Table::new([msg!("column-id"), msg!("column-id"), msg!("conflict-earlier"), msg!("conflict-later")]);
    for Pair { records: [earlier, later], .. } in pairs {
        let cells: [Arg; 4] =
            [(&earlier.id).into(), (&later.id).into(), (&earlier.content.title).into(), (&later.content.title).into()];
        table.row(cells, Style::new());
    }
    table
}
