//! Which button does what.

use std::ops::{Index, IndexMut};

use crate::action::ACTIONS;
use crate::{Action, Button};

/// A button, or none, for each [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Option<Button>; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(ACTIONS.map(|(.., button)| Button::named(button)))
    }
}

impl Bindings {
    /// What pressing `button` does. A chord takes the place of whatever the button does alone.
    pub fn actions(&self, button: Button, is_held: impl Fn(Action) -> bool) -> Vec<Action> {
        let (chords, plain): (Vec<_>, Vec<_>) = Action::all()
            .filter(|&action| self[action] == Some(button))
            .filter(|action| action.chord_with().is_none_or(&is_held))
            .partition(|action| action.chord_with().is_some());
        if chords.is_empty() { plain } else { chords }
    }

    /// The other actions that the same press would set off.
    pub fn conflicts(&self, action: Action) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&other| {
            let shares_button = self[action].is_some() && self[other] == self[action];
            other != action
                && shares_button
                && !may_share(action, other)
                && !may_share(other, action)
        })
    }
}

fn may_share(action: Action, other: Action) -> bool {
    match action.chord_with() {
        Some(lead) => other != lead && other.chord_with() != Some(lead),
        // It does nothing until there is a throw.
        None => action == Action::WholeStack && other != Action::Throw,
    }
}

impl Index<Action> for Bindings {
    type Output = Option<Button>;

    fn index(&self, action: Action) -> &Self::Output {
        &self.0[action.index()]
    }
}

impl IndexMut<Action> for Bindings {
    fn index_mut(&mut self, action: Action) -> &mut Self::Output {
        &mut self.0[action.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_every_action_has_a_button_and_none_conflict() {
        let bindings = Bindings::default();
        for action in Action::all() {
            assert!(bindings[action].is_some(), "{action:?}");
            assert_eq!(bindings.conflicts(action).next(), None);
        }
    }

    #[test]
    fn two_actions_on_one_button_conflict_but_two_on_none_do_not() {
        let mut bindings = Bindings::default();
        bindings[Action::Jump] = bindings[Action::Throw];
        assert!(bindings.conflicts(Action::Jump).eq([Action::Throw]));
        assert!(bindings.conflicts(Action::Throw).eq([Action::Jump]));
        (bindings[Action::Jump], bindings[Action::Throw]) = (None, None);
        assert_eq!(bindings.conflicts(Action::Jump).next(), None);
    }

    #[test]
    fn a_chord_shares_its_button_and_wins_it_while_its_lead_is_held() {
        let (mut bindings, b) = (Bindings::default(), Button::named("b").unwrap());
        bindings[Action::Jump] = Some(b);
        assert_eq!(bindings.conflicts(Action::Jump).next(), None);
        assert_eq!(bindings.actions(b, |_| false), [Action::Jump]);
        assert_eq!(bindings.actions(b, |held| held == Action::Debug), [Action::CollisionBoxes]);
    }
}
