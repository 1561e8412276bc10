//! What is asked of a Hugging Face hub: the list of a model's files, and their bytes.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use canon_meaning::FILES;
use canon_text::{Arg, msg};
use ring::digest::{Context, SHA1_FOR_LEGACY_USE_ONLY, SHA256};
use serde::{Deserialize, Serialize};

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::host::Host;
use crate::workspace::network;

const PUBLIC_HUB: &str = "https://huggingface.co";
/// For each step of a request. A file that takes longer is resumed, so this only ends a connection that has stalled.
const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

pub struct Name {
    owner: String,
    model: String,
}

impl Name {
    /// `OWNER/MODEL`, or a model of sentence-transformers by its name alone.
    pub fn parse(typed: &str) -> Result<Self> {
        let (owner, model) = typed.split_once('/').unwrap_or(("sentence-transformers", typed));
        let is_plain = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match is_plain(owner) && is_plain(model) {
            true => Ok(Self { owner: owner.into(), model: model.into() }),
            false => Err(Failure::new(msg!("meaning-bad-name", typed), msg!("meaning-name-hint"))),
        }
    }

    /// As one part of a path.
    pub fn flat(&self) -> String {
        format!("{}--{}", self.owner, self.model)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.owner, self.model)
    }
}

/// A file, as the hub lists it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub path: String,
    #[serde(default)]
    pub size: u64,
    /// Git's id of a small file.
    oid: String,
    lfs: Option<Large>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Large {
    /// The file's SHA-256.
    oid: String,
}

impl Listed {
    pub fn hash(&self) -> &str {
        self.lfs.as_ref().map_or(&self.oid, |large| &large.oid)
    }

    pub fn is_at(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.len() == self.size)
            && self.hash_of(path).is_ok_and(|it| it == self.hash())
    }

    fn hash_of(&self, path: &Path) -> io::Result<String> {
        let mut hasher = Context::new(if self.lfs.is_some() { &SHA256 } else { &SHA1_FOR_LEGACY_USE_ONLY });
        if self.lfs.is_none() {
            hasher.update(format!("blob {}\0", self.size).as_bytes());
        }
        let (mut file, mut block) = (File::open(path)?, vec![0; 1 << 16]);
        while let length @ 1.. = file.read(&mut block)? {
            hasher.update(&block[..length]);
        }
        Ok(hasher.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

pub struct Hub {
    pub address: String,
    agent: ureq::Agent,
}

impl Hub {
    pub fn new(host: &Host) -> Result<Self> {
        let address = (host.variable)("HF_ENDPOINT").unwrap_or(PUBLIC_HUB.into());
        let config = network::client_for(host, &address.parse().unwrap_or_default())?
            .timeout_connect(PATIENCE)
            .timeout_recv_response(PATIENCE)
            .timeout_recv_body(PATIENCE);
        Ok(Self { address: address.trim_end_matches('/').into(), agent: config.build().new_agent() })
    }

    /// The files that are needed to run the model, in the order of [`FILES`].
    pub fn list(&self, name: &Name) -> Result<Vec<Listed>> {
        let request = self.agent.get(format!("{}/api/models/{name}/tree/main?recursive=true", self.address));
        let body =
            request.call().and_then(|mut reply| reply.body_mut().read_to_vec()).map_err(|error| match error {
                // The hub does not tell a model that is private from one that is not there.
                ureq::Error::StatusCode(401 | 403 | 404) => {
                    let problem = msg!("meaning-not-on-hub", name = name.to_string(), hub = &self.address);
                    Failure::new(problem, msg!("meaning-name-hint")).of_kind(FailureKind::NotFound)
                }
                other => self.unreachable(cause(other)),
            })?;
        let all: Vec<Listed> =
            serde_json::from_slice(&body).map_err(|error| self.unreachable(error.to_string().into()))?;
        let find = |file| {
            // The hash becomes part of a file's name.
            let found = all.iter().find(|it| it.path == file && it.hash().chars().all(|c| c.is_ascii_hexdigit()));
            let lacking =
                || Failure::new(msg!("meaning-lacks", name = name.to_string(), file), msg!("meaning-kind-hint"));
            found.cloned().ok_or_else(lacking)
        };
        FILES.into_iter().map(find).collect()
    }

    fn unreachable(&self, cause: Arg) -> Failure {
        Failure::new(msg!("meaning-unreachable", hub = &self.address, cause), msg!("meaning-unreachable-hint"))
            .of_kind(FailureKind::Outside)
    }

    /// The file's bytes, and where in it they start: at `from`, or at 0 if the server cannot resume.
    pub fn read(&self, name: &Name, file: &Listed, from: u64) -> Result<(u64, impl Read + use<>), ureq::Error> {
        let mut request = self.agent.get(format!("{}/{name}/resolve/main/{}", self.address, file.path));
        if from > 0 {
            request = request.header("range", format!("bytes={from}-"));
        }
        let reply = request.call()?;
        let start = if reply.status() == 206 { from } else { 0 };
        Ok((start, reply.into_body().into_reader().take(file.size - start)))
    }
}

pub fn cause(error: ureq::Error) -> Arg {
    match &error {
        ureq::Error::Io(cause) => cause.into(),
        ureq::Error::HostNotFound => msg!("model-host-not-found").into(),
        other => other.to_string().into(),
    }
}
