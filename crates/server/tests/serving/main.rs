//! A real client and a real server, over their channel, with a world on the disk.

mod conservation;
mod disk_faults;
mod first_hour;
mod kills;
mod local_play;
mod miner;
mod orders;
mod reopening;
mod restless;
mod table;
mod together;
