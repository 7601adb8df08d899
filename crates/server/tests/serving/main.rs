//! A real client and a real server, over their channel, with a world on the disk.

mod disk_faults;
mod kills;
mod local_play;
mod orders;
mod reopening;
mod restless;
mod table;
