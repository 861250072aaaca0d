package store

import (
	"context"
	"database/sql"

	"mynah/internal/fault"
)

// Scrub empties the write-ahead log of the file at path, where deleted text lingers. With rebuild it
// first rewrites the file, whose pages can hold such text too.
func Scrub(ctx context.Context, db *sql.DB, path string, rebuild bool) error {
	if rebuild {
		if _, err := db.ExecContext(ctx, "VACUUM"); err != nil {
			return Explain(path, err)
		}
	}
	var busy, frames, moved int
	if err := db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &moved); err != nil || busy == 0 {
		return Explain(path, err)
	}
	return fault.New(fault.StorageError, "it is erased, but another program is reading %s, and the old bytes stay there until that program ends", path)
}
