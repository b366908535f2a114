use std::collections::BTreeMap;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{dropped, fixtures::*, network, pairs, read, scores};

/// Each distinct pair with its best score, found the slow way.
fn best(links: &[Link]) -> (Vec<String>, Vec<Option<f64>>) {
    let mut best = BTreeMap::<String, u16>::new();
    for (a, b, score) in links.iter().filter(|(a, b, _)| a != b) {
        let known = best.entry(format!("{} {}", a.min(b), a.max(b))).or_default();
        *known = (*known).max(*score);
    }
    best.into_iter().map(|(pair, score)| (pair, Some(f64::from(score)))).unzip()
}

/// Rows in any order and either way round, many of them repeats.
fn any_links(proteins: usize, rows: usize) -> impl Strategy<Value = Vec<Link>> {
    let link = (0..proteins, 0..proteins, 2..1000u16).prop_map(|(a, b, score)| (protein(a), protein(b), score));
    vec(link, 0..rows).prop_map(|more| [more, links()].concat()).prop_shuffle()
}

/// Mostly plain names, among those that must stop the short cut or that it could mistake for one another.
fn odd_name() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "9606\\.P100[0-9]{2}",
        1 => "\"9606\\.P1000[0-9]\"|10090\\.P1000[0-9]|Total|-|#N/A|a|bait|Ä1|X1\u{a0}|9606\\.Q{20,25}[12]",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn order_direction_repeats_and_format_change_nothing(links in any_links(15, 200)) {
        let (expected, values) = best(&links);
        for (id, bytes, score) in every_format(&links) {
            let parsed = read(bytes);
            prop_assert_eq!((&*parsed.summary.format, &pairs(&parsed)), (id, &expected));
            prop_assert_eq!(parsed.summary.ledger.rows, links.len() as u64);
            if let Some(score) = score {
                prop_assert_eq!(&scores(&parsed, score), &values, "{}", id);
            }
        }
    }

    #[test]
    fn moving_columns_changes_nothing(links in any_links(15, 60), order in Just(vec![0, 1, 2, 3]).prop_shuffle()) {
        let rows = links.iter().map(|(a, b, score)| [a.clone(), b.clone(), score.to_string(), "seen twice".to_owned()]);
        let rows: Vec<[String; 4]> = [["bait", "prey", "score", "note"].map(str::to_owned)].into_iter().chain(rows).collect();
        let text = |order: &[usize]| String::from_iter(rows.iter().map(|row| Vec::from_iter(order.iter().map(|&at| &*row[at])).join(",") + "\n"));
        let (moved, plain) = (read(text(&order)), read(text(&[0, 1, 2, 3])));
        prop_assert_eq!(network(&moved, 0), network(&plain, 0));
    }

    /// Padding keeps a row from the short cut for plain rows.
    #[test]
    fn plain_rows_read_as_padded_ones_do(
        rows in vec(
            (
                [odd_name(), odd_name()],
                prop_oneof![6 => "[0-9]{1,3}", 1 => "[0-9]{1,10}|\"?-?0\\.[0-9]{1,4}(e-7)?|\"7\"|NA|1e999|7x|"],
                prop_oneof![6 => "\n", 1 => "\r\n|\t\n|\n\n|\n#c\n"],
            ),
            0..600,
        ),
        header in "a\tb\tscore|bait\tprey\tscore|protein1\tprotein2\tcombined_score",
    ) {
        let text = |gap: &str| {
            let start = (0..2100).map(|row| format!("9606.{}\t{gap}9606.{}\t500\n", protein(row % 50), protein(row % 47)));
            let rows = rows.iter().map(|([a, b], score, end)| format!("{a}\t{gap}{b}\t{score}{end}"));
            format!("{header}\n") + &String::from_iter(start.chain(rows))
        };
        let (plain, padded) = (read(text("")), read(text(" ")));
        prop_assert_eq!((network(&plain, 0), &plain.data.names), (network(&padded, 0), &padded.data.names));
        let lines = |parsed: &ppi_audit::formats::Parsed| {
            Vec::from_iter(parsed.summary.ledger.dropped.iter().map(|dropped| (dropped.rows, dropped.examples.last().unwrap().0)))
        };
        prop_assert_eq!((lines(&plain), plain.summary.ledger.rows), (lines(&padded), padded.summary.ledger.rows));
    }
}

#[test]
fn a_file_of_many_blocks_and_names_loses_no_row() {
    for proteins in [900, 80_000] {
        let link = |row: usize| (protein(row / 3 % proteins), protein(row * 7919 % proteins), (row % 997) as u16);
        let links: Vec<Link> = (0..150_000).map(link).collect();
        let parsed = read(table(&links));
        assert!((pairs(&parsed), scores(&parsed, "score")) == best(&links));
        assert_eq!(parsed.summary.ledger.rows, 150_000);
    }
}

#[test]
fn a_header_repeated_among_plain_pairs_is_not_a_pair() {
    for header in ["bait\tprey\n", "\"bait\"\t\"prey\"\n"] {
        let rows = String::from_iter((0..50).map(|row| format!("{}\t{}\n", protein(row), protein(row + 1))));
        let parsed = read([header, &rows].concat().repeat(3));
        assert_eq!((parsed.summary.pairs, dropped(&parsed)), (50, vec![("repeated-header", 2)]));
    }
}
