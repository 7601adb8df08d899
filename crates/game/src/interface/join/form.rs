//! The sheet that asks where to play, and as whom.

use egui::{FocusDirection, Key, Ui, vec2};
use scree_net::{Address, KnownServer};
use scree_protocol::LONGEST_NAME;

use super::Wish;
use super::servers::{self, Pick};
use crate::interface::kit::{self, Button, Cut, GAP, ROW, Remark, TextField};
use crate::interface::pen::Pen;
use crate::joining::{Ticket, read_name};

const ABOUT_ADDRESS: &str = "Ask whoever hosts the world. It may end in a :port.";
const ABOUT_NAME: &str = "A server keeps your things under it, for you alone.";

pub(super) struct Form {
    /// The last joined comes first.
    pub servers: Vec<KnownServer>,
    /// A try that failed, whose password and certificate need not be asked about again.
    pub failed: Option<Ticket>,
    address: String,
    name: String,
    /// An address is not found fault with while it is half typed.
    has_tried: bool,
    takes_keyboard: bool,
}

impl Form {
    pub(super) fn new(name: String, servers: Vec<KnownServer>) -> Self {
        let last = servers.first().map(|last| (last.address.to_string(), last.name.clone()));
        let (address, name) = last.unwrap_or((String::new(), name));
        Self { servers, failed: None, address, name, has_tried: false, takes_keyboard: true }
    }

    pub(super) fn fill(&mut self, address: &Address, name: &str) {
        (self.address, self.name) = (address.to_string(), name.to_owned());
        (self.has_tried, self.takes_keyboard) = (false, true);
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        let pen = Pen::new(ui);
        let mut room = kit::sheet(&pen, vec2(340.0, 232.0), "Play together");
        let has_stepped = self.follow_arrows(ui);
        let fault = self.address.parse::<Address>().err().filter(|_| self.has_tried);
        let fault = fault.map(|fault| fault.to_string());
        let place = kit::field(&pen, &mut room, "Address", Remark::or(ABOUT_ADDRESS, &fault));
        let address = TextField::new("address", &mut self.address).hint("such as 192.168.1.20");
        let address =
            address.select_all(ui, std::mem::take(&mut self.takes_keyboard)).show(ui, place);
        self.has_tried &= !address.response.changed();
        let fault = read_name(&self.name).err();
        let place = kit::field(&pen, &mut room, "Name", Remark::or(ABOUT_NAME, &fault));
        let name = TextField::new("name", &mut self.name).most_characters(LONGEST_NAME);
        let mut joins = name.show(ui, place).is_entered || address.is_entered;

        let [back, forget, join] = room.cut_bottom(ROW).columns();
        room.cut_bottom(GAP);
        let selected = self.selected();
        if let Some((index, pick)) = servers::show(ui, room, &self.servers, selected, has_stepped) {
            self.take(index);
            joins |= pick == Pick::Join;
        }
        let goes_back = Button::new("Back").show(ui, back).clicked();
        let forget = Button::new("Forget").enabled(selected.is_some()).show(ui, forget);
        kit::explain(ui, &forget, "Takes the server off the list, with its certificate.");
        joins |= Button::new("Join").primary().show(ui, join).clicked() || kit::is_confirmed(ui);

        if goes_back || kit::take_key(ui, Key::Escape) {
            Some(Wish::GoBack)
        } else if let Some(index) = selected.filter(|_| forget.clicked()) {
            (self.address, self.failed, self.takes_keyboard) = (String::new(), None, true);
            Some(Wish::Forget(self.servers[index].address.clone()))
        } else {
            self.has_tried |= joins;
            self.ticket().filter(|_| joins).map(Wish::Join)
        }
    }

    fn ticket(&self) -> Option<Ticket> {
        let (address, name) = (self.address.parse().ok()?, read_name(&self.name).ok()?);
        Some(match self.failed.clone().filter(|failed| failed.address == address) {
            Some(failed) => Ticket { name, ..failed },
            None => Ticket { address, name, password: None, trusted: None },
        })
    }

    /// The server whose address stands in the field.
    fn selected(&self) -> Option<usize> {
        let typed: Address = self.address.parse().ok()?;
        self.servers.iter().position(|server| server.address == typed)
    }

    /// The name comes with it, since another would be another player there.
    fn take(&mut self, index: usize) {
        let KnownServer { address, name, .. } = self.servers[index].clone();
        self.fill(&address, &name);
    }

    /// Up and down always go through the list. Returns whether they have.
    fn follow_arrows(&mut self, ui: &Ui) -> bool {
        let steps = isize::from(kit::take_key(ui, Key::ArrowDown))
            - isize::from(kit::take_key(ui, Key::ArrowUp));
        let Some(last) = self.servers.len().checked_sub(1).filter(|_| steps != 0) else {
            return false;
        };
        self.take(self.selected().map_or(0, |index| index.saturating_add_signed(steps).min(last)));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        true
    }
}
