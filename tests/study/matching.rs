use ppi_audit::{
    present::{self, Block, inputs::IDENTIFIERS},
    study::{Engine, Role},
};

use crate::{common::engine, pairs_of_screen};

fn study(screen: &str, reference: &str) -> Engine {
    let file = |name, rows, role| (name, format!("a\tb\n{rows}"), Some(role));
    engine(&[file("screen", screen, Role::Screen), file("reference", reference, Role::Reference)])
}

fn shared_pairs(engine: &Engine) -> usize {
    let (screen, reference) = (&engine.datasets(Role::Screen).unwrap()[0], engine.reference().unwrap());
    screen.network.pairs.iter().filter(|pair| reference.network.pairs.contains(pair)).count()
}

fn complaints(engine: &Engine) -> Vec<String> {
    let section = present::panels().find(|panel| panel.id == IDENTIFIERS).unwrap().section(engine).unwrap();
    let message = |block| if let Block::Notice(notice) = block { Some(notice.message) } else { None };
    section.blocks.into_iter().filter_map(message).collect()
}

#[test]
fn case_is_folded_between_files() {
    let engine = study("ygl187c\tYal001c\nCdc99\tcln9\n", "YAL001C\tYGL187C\nCDC99\tCLN9\n");
    assert_eq!(shared_pairs(&engine), 2);
    assert_eq!(complaints(&engine), [""; 0]);
}

#[test]
fn two_spellings_in_one_file_stay_two_proteins_unless_they_are_systematic() {
    let engine = study("Dl\tdl\nDl\tSer\nygl187c\tYAL001C\nYGL187C\tyal001c\n", "dl\tSer\n");
    assert_eq!(pairs_of_screen(&engine), ["Dl Ser", "Dl dl", "YAL001C YGL187C"]);
    assert_eq!(shared_pairs(&engine), 0);
}

#[test]
fn the_order_of_files_changes_no_name() {
    let mut files = [
        ("screen", "a\tb\nCdc99\tcln9\n", Some(Role::Screen)),
        ("reference", "a\tb\nCDC99\tCln9\n", Some(Role::Reference)),
        ("other", "a\tb\ncdc99\tCLN9\n", Some(Role::Scores)),
    ];
    let names = engine(&files).names();
    files.reverse();
    assert_eq!((names.len(), engine(&files).names()), (2, names));
}

#[test]
fn the_match_table_blames_the_file_that_is_named_differently() {
    let orfs = "a\tb\nYAL001C\tYAL002W\nYAL002W\tYAL003W\n";
    let engine = engine(&[("symbols", "a\tb\nAAA1\tBBB2\n", None), ("one", orfs, None), ("two", orfs, None)]);
    let [complaint] = &complaints(&engine)[..] else { panic!("{:?}", complaints(&engine)) };
    assert!(complaint.starts_with("symbols names its proteins by gene symbols"), "{complaint}");
}

#[test]
fn a_typed_name_finds_its_protein_by_any_case_or_alias() {
    let files = [("screen", "a\tb\nYAL901W\tYAL902W\n", None), ("names", "orf\talias\nYAL902W\tBBB2\n", None)];
    let engine = engine(&files);
    assert_eq!([" yal901w", "bbb2", "CCC3"].map(|name| engine.protein_named(name)), [Some(0), Some(1), None]);
}

#[test]
fn names_that_differ_in_one_byte_or_in_length_get_numbers_of_their_own() {
    let variant =
        |length: usize, at: usize| String::from_iter((0..length).map(|own| if own == at { 'A' } else { '\0' }));
    let names = Vec::from_iter((0..20).flat_map(|length| (0..=length).map(move |at| variant(length, at))));
    let mut interner = ppi_audit::model::Interner::default();
    for (number, name) in (0..).zip(&names).chain((0..).zip(&names)) {
        assert_eq!(interner.intern(name), number);
    }
}
