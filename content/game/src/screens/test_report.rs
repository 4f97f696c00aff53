//! What the one-minute test found.

use super::{Context, Request};
use crate::kit::{Kit, Sheet};

pub(super) fn show(kit: &mut Kit, context: &Context) {
    let findings = &context.state.findings;
    Sheet::show(kit, "Test report", &findings.advice, |sheet| {
        if context.is_phone {
            sheet.offer("SHARE", Request::ShareReport);
        }
        findings.rows.iter().for_each(|(heading, line)| sheet.entry(heading, line));
    });
}
