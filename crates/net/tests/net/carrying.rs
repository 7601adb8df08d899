//! What an open line carries, and how it ends.

use std::collections::BTreeSet;
use std::time::Duration;

use scree_blocks::{Registry, StateId};
use scree_net::relay::{Conditions, Relay};
use scree_net::{JoinError, Link, TooLarge};
use scree_protocol::{Command, Event, Order, Tone};
use scree_wire::limits::MOST_PASTED_SECTIONS;
use scree_world::{BlockPos, ColumnPos, Patch, Region};

use crate::harness::*;

fn paste(sections: usize) -> Command {
    let mut patch = Patch::default();
    for x in 0..sections as i32 {
        let at = ColumnPos { x, z: 0 }.section(0);
        patch.add(at, |cell| (cell.index() == 0).then(|| StateId::AIR.into()));
    }
    Command::Paste(patch.into())
}

#[test]
fn through_a_bad_network_columns_come_lit_with_the_edits_that_overtook_them() {
    let (listener, glass) = (listener(), Registry::builtin().known_state("glass"));
    let (delay, jitter) = (Duration::from_millis(20), Duration::from_millis(10));
    let relay = Relay::start(listener.address(), Conditions { delay, jitter, loss: 0.05, seed: 1 });
    let relay = relay.unwrap();
    let (link, caller) = join(&listener, dial(relay.address(), "Ada")).unwrap();
    let (line, column, cell) = (caller.line, noisy_column(), |x| BlockPos::new(x * 16, 70, 0));
    for x in 0..100 {
        line.send(Event::ColumnLoaded { at: cell(x).column(), column: column.clone() });
        line.send(Event::BlocksSet { region: Region::of_cell(cell(x)), state: glass });
    }
    line.flush();
    let (mut edits, mut loaded, mut overtaken) = (0, BTreeSet::new(), 0);
    while edits < 100 || loaded.len() < 100 {
        match next_event(&link) {
            Event::ColumnLoaded { at, column } => {
                assert!(column.is_lit_by_itself());
                assert_eq!(column.get(cell(at.x)) == glass, at.x < edits);
                overtaken += usize::from(at.x < edits);
                loaded.insert(at);
            }
            _ => edits += 1,
        }
    }
    assert!(overtaken > 50, "{overtaken}");
    line.close("Bye");
    assert_eq!(wait_for("the goodbye", || link.ending()), "Bye");
}

#[test]
fn terrain_that_is_not_taken_never_holds_up_play() {
    let listener = listener();
    let ((link, line), column) = (pair(&listener), noisy_column());
    // Far more than the client's queue and the stream's window hold.
    for x in 0..600 {
        line.send(Event::ColumnLoaded { at: ColumnPos { x, z: 0 }, column: column.clone() });
    }
    line.flush();
    wait_for("a full queue", || (link.events.len() >= 64).then_some(()));
    (0..1000).for_each(|_| line.send(message(&"a".repeat(400))));
    line.flush();
    wait_for("play", || (link.events.len() == 1064).then_some(()));
    assert_eq!(line.terrain_room(), 0);
    (0..1600).for_each(|_| drop(next_event(&link)));
    assert!(line.terrain_room() > 0);
}

#[test]
fn what_is_sent_before_a_goodbye_arrives() {
    let listener = listener();
    let (link, line) = pair(&listener);
    line.send(message("Last words"));
    line.close("Kicked");
    assert!(matches!(next_event(&link), Event::Message(said) if said.text == "Last words"));
    assert!(link.events.recv().is_err());
    assert_eq!(link.ending().unwrap(), "Kicked");

    let (link, line) = pair(&listener);
    link.send(Command::SetViewDistance(7)).unwrap();
    drop(link);
    assert_eq!(wait_for("the end", || line.ending()), "quit");
    assert!(matches!(line.next_command(), Some(Command::SetViewDistance(7))));
}

#[test]
fn a_listener_says_goodbye_as_it_is_dropped() {
    let listener = listener();
    let (link, _line) = pair(&listener);
    drop(listener);
    assert_eq!(wait_for("the goodbye", || link.ending()), "The server has stopped.");
}

#[test]
fn only_those_who_are_allowed_may_paste() {
    let listener = listener();
    let (link, line) = pair(&listener);
    line.allow_pastes(true);
    assert_eq!(link.send(paste(MOST_PASTED_SECTIONS + 1)), Err(TooLarge));
    link.send(paste(3)).unwrap();
    let heard = wait_for("the paste", || line.next_command());
    assert!(matches!(heard, Command::Paste(patch) if patch.cell_count() == 3));

    line.allow_pastes(false);
    link.send(paste(3)).unwrap();
    assert!(wait_for("the goodbye", || link.ending()).contains("only an operator may"));
    assert!(line.next_command().is_none());
}

#[test]
fn a_slip_is_refused_without_costing_the_line() {
    let listener = listener();
    let (link, line) = pair(&listener);
    let region = Region::of_cell(BlockPos::new(0, 999, 0));
    link.send(Command::Order(Order::Fill { region, state: StateId::AIR })).unwrap();
    let Event::Message(answer) = next_event(&link) else { panic!() };
    assert_eq!(answer.text, "A server cannot be sent blocks outside the world");
    assert_eq!(answer.tone, Tone::Refusal);
    assert_alive(&link, &line);
}

/// The three waits are long, so they share one test.
#[test]
fn silence_is_noticed_and_a_quiet_line_is_kept() {
    let listener = listener();
    let (quiet_link, quiet_line) = pair(&listener);
    let relay = Relay::start(listener.address(), Conditions::default()).unwrap();
    let (link, caller) = join(&listener, dial(relay.address(), "Bo")).unwrap();
    relay.cut();
    let deaf = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let unanswered = dial(deaf.local_addr().unwrap(), "Cy");
    assert_eq!(Link::dial(unanswered).err(), Some(JoinError::NoAnswer));
    assert_eq!(wait_for("the server", || caller.line.ending()), "timed out");
    assert_eq!(wait_for("the client", || link.ending()), "The server has stopped answering.");
    assert_alive(&quiet_link, &quiet_line);
}
