//! Trace files.

use std::io::{self, Read};

use sockeye_gestures::trace;

const SWIPE: &str = r#"{"t_ms": 100, "id": 1, "phase": "down", "x_mm": 30, "y_mm": 80}
{"t_ms": 116.7, "id": 1, "phase": "move", "x_mm": 30, "y_mm": 78, "pressure": 1}
{"t_ms": 133.3, "id": 1, "phase": "move", "x_mm": 30, "y_mm": 71}
{"t_ms": 150, "id": 1, "phase": "move", "x_mm": 30, "y_mm": 62}
"#;

#[test]
fn a_finger_left_down_stays_still() {
    let touches = trace::read(SWIPE.as_bytes()).unwrap();
    let names = |eight_way| -> Vec<_> {
        trace::gestures(&touches, eight_way).iter().map(|gesture| gesture.kind.name()).collect()
    };
    assert_eq!(names(false), ["swipe-up"]);
    assert_eq!(names(true), ["swipe-up", "grab"]);
}

#[test]
fn a_byte_order_mark_carriage_returns_and_blank_lines_change_nothing() {
    let untidy = format!("\u{feff}{}", SWIPE.replace('\n', "\r\n \r\n"));
    assert_eq!(trace::read(untidy.as_bytes()).unwrap(), trace::read(SWIPE.as_bytes()).unwrap());
    assert_eq!(trace::read(io::empty()).unwrap(), []);
}

#[test]
fn utf_16_with_a_byte_order_mark_is_the_same_trace() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = Vec::from_iter(format!("\u{feff}{SWIPE}").encode_utf16().flat_map(order));
        assert_eq!(trace::read(&wide[..]).unwrap(), trace::read(SWIPE.as_bytes()).unwrap());
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let good = SWIPE.lines().next().unwrap();
    for (from, to, cause) in [
        ("30", "NaN", "NaN is not a finite number"),
        ("30", "-Infinity", "Infinity is not a finite number"),
        ("30", "1e300", "x_mm is too large"),
        ("100", "-1", "t_ms is negative"),
        ("100", "1e300", "t_ms is too large"),
        ("down", "hover", "unknown variant `hover`"),
        ("y_mm", "y", "missing field `y_mm`"),
        ("}", "", "EOF while parsing"),
        ("{", "[", "expected an object"),
    ] {
        let text = format!("{good}\n\n{}\n", good.replace(from, to));
        let message = trace::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line 3: {cause}")), "{message}");
    }
    let message = trace::read(&b"\xff\xfe{"[..]).unwrap_err().to_string();
    assert_eq!(message, "line 1: it is not UTF-8 text");
}

#[test]
fn an_endless_trace_is_refused() {
    let message = trace::read(SWIPE.as_bytes().chain(io::repeat(b' '))).unwrap_err().to_string();
    assert_eq!(message, "line 5: the trace is over 16 MiB");
}
