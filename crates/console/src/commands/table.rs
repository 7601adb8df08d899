//! The commands that work on the world and on the one who types.

use scree_protocol::Order;

use super::Reader::{Anyone, Player};
use super::{Command, Parameter, building, drafting, help, player, time};
use crate::{Directive, Drafting, Effect};

pub(super) static COMMANDS: [Command; 18] = {
    use Parameter::{Angle, Block, Build, Cell, Count, Footing, Item, Mode, Time, TimeVerb};
    [
        Command {
            name: "fill",
            form: " <x1> <y1> <z1> <x2> <y2> <z2> <block>",
            purpose: "fills a box with a block",
            is_for_operators: true,
            parameters: &[Cell(0), Cell(1), Cell(2), Cell(0), Cell(1), Cell(2), Block],
            read: Player(building::fill),
        },
        Command {
            name: "gamemode",
            form: " survival|creative [name]",
            purpose: "changes how you, or another, play",
            is_for_operators: true,
            parameters: &[Mode, Parameter::Name],
            read: Player(player::game_mode),
        },
        Command {
            name: "give",
            form: " <item> [count]",
            purpose: "gives you items",
            is_for_operators: true,
            parameters: &[Item, Count],
            read: Player(player::give),
        },
        Command {
            name: "help",
            form: " [command]",
            purpose: "lists the commands",
            is_for_operators: false,
            parameters: &[Parameter::Command],
            read: Player(help),
        },
        Command {
            name: "seed",
            form: "",
            purpose: "tells the world's seed",
            is_for_operators: true,
            parameters: &[],
            read: Anyone(|_| Ok(Directive::Order(Order::TellSeed))),
        },
        Command {
            name: "setblock",
            form: " <x> <y> <z> <block>",
            purpose: "places one block",
            is_for_operators: true,
            parameters: &[Cell(0), Cell(1), Cell(2), Block],
            read: Player(building::set_block),
        },
        Command {
            name: "time",
            form: " set|add <time>, or /time query",
            purpose: "changes or tells the time",
            is_for_operators: true,
            parameters: &[TimeVerb, Time],
            read: Anyone(time::time),
        },
        Command {
            name: "tp",
            form: " <x> <y> <z> [yaw pitch], or /tp <name>",
            purpose: "moves you; ~ is where you are",
            is_for_operators: true,
            parameters: &[Footing(0), Footing(1), Footing(2)],
            read: Player(player::teleport),
        },
        Command {
            name: "pos1",
            form: " [x y z]",
            purpose: "selects a corner, where you stand",
            is_for_operators: false,
            parameters: &[Cell(0), Cell(1), Cell(2)],
            read: Player(drafting::corner::<0>),
        },
        Command {
            name: "pos2",
            form: " [x y z]",
            purpose: "selects the opposite corner",
            is_for_operators: false,
            parameters: &[Cell(0), Cell(1), Cell(2)],
            read: Player(drafting::corner::<1>),
        },
        Command {
            name: "deselect",
            form: "",
            purpose: "clears the selection",
            is_for_operators: false,
            parameters: &[],
            read: Player(|_, _| drafting::just(Drafting::Deselect)),
        },
        Command {
            name: "export",
            form: " <file>",
            purpose: "saves the selection as .schem, .litematic or .nbt",
            is_for_operators: false,
            parameters: &[],
            read: Player(drafting::export),
        },
        Command {
            name: "copy",
            form: "",
            purpose: "copies the selection",
            is_for_operators: false,
            parameters: &[],
            read: Player(|_, _| drafting::just(Drafting::Copy)),
        },
        Command {
            name: "paste",
            form: " [file]",
            purpose: "takes a build or the copy in hand, to place it",
            is_for_operators: true,
            parameters: &[Build],
            read: Player(drafting::paste),
        },
        Command {
            name: "rotate",
            form: " [90|180|270]",
            purpose: "turns what you are pasting",
            is_for_operators: true,
            parameters: &[Angle],
            read: Player(drafting::rotate),
        },
        Command {
            name: "flip",
            form: "",
            purpose: "swaps left and right in what you are pasting",
            is_for_operators: true,
            parameters: &[],
            read: Player(|_, _| drafting::just(Drafting::Mirror)),
        },
        Command {
            name: "undo",
            form: "",
            purpose: "takes back a fill or a paste",
            is_for_operators: true,
            parameters: &[],
            read: Player(|_, _| Ok(vec![Effect::Order(Order::Undo)])),
        },
        Command {
            name: "redo",
            form: "",
            purpose: "brings back what was undone",
            is_for_operators: true,
            parameters: &[],
            read: Player(|_, _| Ok(vec![Effect::Order(Order::Redo)])),
        },
    ]
};
