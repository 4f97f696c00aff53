//! Connects to a `tracy` build as the viewer would, and looks for the game's zones in the stream.
//!
//! The numbers are those of protocol 76 (Tracy 0.13.1): see `TracyProtocol.hpp` and
//! `TracyQueue.hpp`. Another version is refused at the handshake.

#![cfg(feature = "tracy")]

mod display;

use std::collections::{BTreeSet, HashSet};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Child;
use std::time::{Duration, Instant};

const EXPECTED: [&str; 15] = [
    "zone: rules",
    "zone: scene",
    "zone: job",
    "zone: build chunk",
    "zone: upload",
    "zone: record",
    "zone: wait for GPU",
    "thread: frame",
    "thread: background 0",
    "plot: upload bytes",
    "plot: queue depth",
    "plot: resident chunks",
    "frame mark",
    "GPU zone",
    "GPU time",
];

/// Only a failing run waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[test]
fn a_viewer_on_loopback_finds_the_zones_threads_and_plots() {
    let Some(x) = display::Display::start() else { return };
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    let mut command = x.game();
    command.args(["--autopilot", "--size", "320x180"]).env("TRACY_PORT", port.to_string());
    let mut game = display::Running(command.spawn().unwrap());

    let deadline = Instant::now() + PATIENCE;
    let mut viewer = Viewer::connect(&mut game.0, port, deadline);
    while let Some(missing) = EXPECTED.iter().find(|&&name| !viewer.found.contains(name)) {
        assert!(Instant::now() < deadline, "no `{missing}` among {:#?}", viewer.found);
        viewer.read_block();
    }
}

const PROTOCOL: u32 = 76;
const WELCOME: u8 = 1;
/// The welcome message, and the on-demand one after it.
const GREETING_BYTES: usize = 1170 + 16;
const MAX_BLOCK_BYTES: usize = 256 * 1024;
/// How far back into earlier blocks an LZ4 block can refer.
const WINDOW_BYTES: usize = 64 * 1024;

/// Events name things by address; the viewer asks what is there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Query {
    String = 1,
    ThreadName = 2,
    SourceLocation = 3,
    PlotName = 4,
}

mod event {
    pub const ZONE_BEGIN: u8 = 15;
    pub const GPU_ZONE_BEGIN: u8 = 42;
    pub const PLOT: u8 = 47;
    pub const GPU_TIME: u8 = 50;
    pub const THREAD: u8 = 62;
    pub const FRAME_MARK: u8 = 70;
    pub const SOURCE_LOCATION: u8 = 74;
    pub const STRING: u8 = 104;
    pub const THREAD_NAME: u8 = 105;
    pub const PLOT_NAME: u8 = 106;

    /// The fixed part of each kind of event, with its tag: `QueueDataSize`.
    pub const BYTES: [u8; 117] = [
        1, 1, 9, 12, 9, 12, 9, 9, 9, 1, 1, 1, 13, 13, 10, 17, 17, 9, 17, 17, 13, 17, 17, 17, 5, 27,
        27, 21, 21, 27, 27, 21, 21, 21, 21, 24, 24, 16, 16, 16, 24, 24, 16, 16, 16, 25, 21, 25, 23,
        16, 12, 2, 10, 10, 13, 1, 1, 1, 25, 13, 1, 1, 5, 26, 18, 1, 17, 5, 4, 9, 17, 17, 17, 13,
        32, 22, 13, 17, 17, 20, 17, 20, 28, 17, 13, 25, 17, 17, 17, 17, 17, 17, 17, 16, 18, 1, 5,
        1, 17, 1, 1, 9, 9, 24, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    ];

    /// The size of the length that comes after the fixed part, for events that end in text.
    pub fn length_bytes(tag: u8) -> usize {
        match tag {
            111 | 114 | 115 => 4,
            99 | 100 | 104.. => 2,
            _ => 0,
        }
    }
}

struct Viewer {
    socket: TcpStream,
    window: Vec<u8>,
    asked: HashSet<(Query, u64)>,
    found: BTreeSet<String>,
}

impl Viewer {
    fn connect(game: &mut Child, port: u16, deadline: Instant) -> Self {
        let mut socket = loop {
            assert_eq!(game.try_wait().unwrap(), None, "the game ended before it listened");
            match TcpStream::connect((Ipv4Addr::LOCALHOST, port)) {
                Ok(socket) => break socket,
                Err(error) => assert!(Instant::now() < deadline, "cannot connect: {error}"),
            }
            std::thread::sleep(Duration::from_millis(20));
        };
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(&[b"TracyPrf".as_slice(), &PROTOCOL.to_le_bytes()].concat()).unwrap();
        assert_eq!(read(&mut socket, 1), [WELCOME], "the handshake was refused");
        let greeting = read(&mut socket, GREETING_BYTES);
        assert_eq!(number(&greeting[48..56]), u64::from(game.id()), "another program answered");
        assert_eq!(greeting[64] & 1, 1, "not on demand: it would buffer without limit");
        Self { socket, window: Vec::new(), asked: HashSet::new(), found: BTreeSet::new() }
    }

    /// Reads one compressed block, which holds whole events.
    fn read_block(&mut self) {
        let length = number(&read(&mut self.socket, 4)) as usize;
        let packed = read(&mut self.socket, length);
        let block =
            lz4_flex::block::decompress_with_dict(&packed, MAX_BLOCK_BYTES, &self.window).unwrap();
        self.window.extend(&block);
        self.window.drain(..self.window.len().saturating_sub(WINDOW_BYTES));

        let mut rest = block.as_slice();
        while let Some(&tag) = rest.first() {
            let mut take = |bytes: usize| rest.split_off(..bytes).expect("a whole event");
            let fields = &take(event::BYTES[usize::from(tag)].into())[1..];
            let length = number(take(event::length_bytes(tag))) as usize;
            self.note(tag, fields, &String::from_utf8_lossy(take(length)));
        }
    }

    fn note(&mut self, tag: u8, fields: &[u8], text: &str) {
        let found = match tag {
            event::ZONE_BEGIN => return self.ask(Query::SourceLocation, &fields[8..16]),
            // The only strings asked for are the names of zones.
            event::SOURCE_LOCATION => return self.ask(Query::String, &fields[..8]),
            event::THREAD => return self.ask(Query::ThreadName, fields),
            event::PLOT => return self.ask(Query::PlotName, &fields[..8]),
            event::STRING => format!("zone: {text}"),
            event::THREAD_NAME => format!("thread: {text}"),
            event::PLOT_NAME => format!("plot: {text}"),
            event::FRAME_MARK => "frame mark".into(),
            event::GPU_ZONE_BEGIN => "GPU zone".into(),
            event::GPU_TIME => "GPU time".into(),
            _ => return,
        };
        self.found.insert(found);
    }

    fn ask(&mut self, query: Query, address: &[u8]) {
        let address = number(address);
        if address != 0 && self.asked.insert((query, address)) {
            let packet = [[query as u8].as_slice(), &address.to_le_bytes(), &[0; 4]].concat();
            self.socket.write_all(&packet).unwrap();
        }
    }
}

fn read(socket: &mut TcpStream, bytes: usize) -> Vec<u8> {
    let mut buffer = vec![0; bytes];
    socket.read_exact(&mut buffer).expect("the game keeps the connection open");
    buffer
}

/// A little-endian number of up to eight bytes.
fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
