//! A safetensors file, read piece by piece: most of it is a table of words that one text hardly touches.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use safetensors::tensor::{Dtype, Metadata};

use crate::error::{Error, Result};

const NUMBER_BYTES: usize = size_of::<f32>();
const MOST_HEADER_BYTES: u64 = 1 << 24;

pub struct Weights {
    path: PathBuf,
    file: Mutex<File>,
    tensors: Metadata,
    data_start: u64,
}

/// Where a matrix lies in the file.
pub struct Table {
    start: u64,
    rows: usize,
    width: usize,
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self> {
        let unreadable = |cause| Error::unreadable(path, cause);
        let mut file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        let mut length = [0; 8];
        file.read_exact(&mut length).map_err(|cause| Error::damaged(path, cause))?;
        let length = u64::from_le_bytes(length).min(MOST_HEADER_BYTES);
        let header = io::BufReader::new((&file).take(length));
        let tensors: Metadata = serde_json::from_reader(header).map_err(|error| Error::damaged(path, error))?;
        let data_start = 8 + length;
        let whole = data_start.saturating_add(tensors.data_len() as u64);
        if size != whole {
            return Err(Error::damaged(path, format!("{size} / {whole} B")));
        }
        Ok(Self { path: path.into(), file: Mutex::new(file), tensors, data_start })
    }

    pub fn damaged(&self, detail: impl ToString) -> Error {
        Error::damaged(&self.path, detail)
    }

    pub fn tensor(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        self.numbers(self.locate(name, shape)?, shape.iter().product())
    }

    pub fn table(&self, name: &str, rows: usize, width: usize) -> Result<Table> {
        Ok(Table { start: self.locate(name, &[rows, width])?, rows, width })
    }

    pub fn row(&self, table: &Table, index: usize) -> Result<Vec<f32>> {
        if index >= table.rows {
            return Err(self.damaged(format!("{index} / {}", table.rows)));
        }
        self.numbers(table.start + (index * table.width * NUMBER_BYTES) as u64, table.width)
    }

    fn locate(&self, name: &str, shape: &[usize]) -> Result<u64> {
        let tensor = self.tensors.info(name).filter(|tensor| tensor.shape == shape);
        let tensor = tensor.ok_or_else(|| self.damaged(format!("{name} {shape:?}")))?;
        match tensor.dtype {
            Dtype::F32 => Ok(self.data_start + tensor.data_offsets.0 as u64),
            other => Err(Error::unsupported(&self.path, "dtype", other)),
        }
    }

    fn numbers(&self, start: u64, count: usize) -> Result<Vec<f32>> {
        let mut bytes = vec![0; count * NUMBER_BYTES];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let read = file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes));
        drop(file);
        read.map_err(|cause| Error::unreadable(&self.path, cause))?;
        Ok(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
    }
}
