use sockeye_storage::{Document, LoadError, decode_text, file_name};

/// What the one-minute test found, as plain text. It is for people, so the game never loads it.
#[derive(Clone, Debug, Default)]
pub struct TestReport(pub String);

impl TestReport {
    pub(crate) const STEM: &str = "test-report";

    /// The name of its file.
    pub fn file_name() -> String {
        file_name::<Self>(Self::STEM)
    }
}

impl Document for TestReport {
    const EXTENSION: &str = "txt";

    fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(Self(decode_text(bytes).into_owned()))
    }

    fn encode(&self) -> Result<Vec<u8>, String> {
        // A phone's owner cannot open the file, but can read the log.
        log::info!("{}", self.0);
        Ok(self.0.clone().into_bytes())
    }
}
