// Package store opens mynah's SQLite files and brings them to the current format.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"mynah/internal/fault"
)

// Format describes one kind of database file.
type Format struct {
	// ID is stored as the application id, so that one kind of file is never taken for another.
	ID int32
	// Migrations[n] takes a file from version n to n+1. A released one never changes.
	Migrations []string
	// Quick is for a file that is written as soon as it is opened, while a user waits. Open then spares
	// that first write its flush to the disk. Space that is freed in the file is also zeroed.
	Quick bool
	// PageSize applies to a new file. Zero means SQLite's default.
	PageSize int
}

const (
	busyTimeout = 30 * time.Second
	// logLimit is the size that the write-ahead log is cut back to after a large write.
	logLimit = 8 << 20
)

// Open opens or creates the file at path, readable by its owner alone, and migrates it.
// A file of another kind or of a newer version is refused untouched.
// Transactions take the write lock as they begin, so several processes can share the file.
func Open(ctx context.Context, path string, format Format) (*sql.DB, error) {
	if err := create(path); err != nil {
		return nil, Explain(path, err)
	}
	db, err := sql.Open("sqlite", URI(path, fmt.Sprintf(
		"_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=page_size(%d)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)&_pragma=secure_delete(%t)&_pragma=journal_size_limit(%d)",
		busyTimeout.Milliseconds(), format.PageSize, format.Quick, logLimit)))
	if err != nil {
		return nil, Explain(path, err)
	}
	if err := prepare(ctx, db, path, format); err != nil {
		return nil, errors.Join(Explain(path, err), db.Close())
	}
	return db, nil
}

// create makes the file only if it is absent: closing a descriptor of an open database would
// drop this process's locks on it.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return f.Close()
}

// URI is the data source name of the file at path.
func URI(path, query string) string {
	if filepath.VolumeName(path) != "" {
		path = "/" + path
	}
	return (&url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: query}).String()
}

type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func version(ctx context.Context, db querier, path string, format Format) (int, error) {
	var id int32
	var version, tables int
	err := db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case id != format.ID && (id != 0 || tables > 0 || version != 0), version < 0:
		return 0, fault.New(fault.StorageError, "%s is a database, but not the kind that mynah keeps there; move it aside", path)
	case version > len(format.Migrations):
		return 0, fault.New(fault.StorageError, "%s has format %d and this mynah reads up to %d; update mynah", path, version, len(format.Migrations))
	}
	return version, nil
}

// prepare migrates the file. Two writes skip the flush to the disk, since a power cut after them can
// harm nothing that was stored: making a new file, and beginning an empty write-ahead log.
func prepare(ctx context.Context, db *sql.DB, path string, format Format) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	have, err := version(ctx, conn, path, format)
	switch {
	case err != nil:
		return err
	case have == 0:
		return unflushed(ctx, conn, func() error { return migrate(ctx, conn, path, format) })
	case have < len(format.Migrations):
		return migrate(ctx, conn, path, format)
	}
	log, _ := os.Stat(path + "-wal")
	if log == nil {
		// It is a backup that was copied into place. If it cannot be written, it can still be read.
		_ = useWAL(ctx, conn)
	}
	if !format.Quick || log == nil || log.Size() > 0 {
		return nil
	}
	return unflushed(ctx, conn, func() error {
		// Any write begins the log. If this one fails, the file can still be read.
		_, _ = conn.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d", format.ID))
		return nil
	})
}

func unflushed(ctx context.Context, conn *sql.Conn, write func() error) error {
	if _, err := conn.ExecContext(ctx, "PRAGMA synchronous = OFF"); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	_, err := conn.ExecContext(ctx, "PRAGMA synchronous = NORMAL")
	return err
}

func migrate(ctx context.Context, conn *sql.Conn, path string, format Format) error {
	if err := useWAL(ctx, conn); err != nil {
		return err
	}
	return transact(ctx, conn.BeginTx, func(tx *sql.Tx) error {
		// Another process may have migrated the file since the first look.
		have, err := version(ctx, tx, path, format)
		if err != nil || have == len(format.Migrations) {
			return err
		}
		_, err = tx.ExecContext(ctx, fmt.Sprintf("%s;\nPRAGMA application_id = %d; PRAGMA user_version = %d",
			strings.Join(format.Migrations[have:], ";\n"), format.ID, len(format.Migrations)))
		return err
	})
}

// useWAL retries by itself, because SQLite skips the busy handler when two connections both switch.
func useWAL(ctx context.Context, conn *sql.Conn) error {
	for deadline := time.Now().Add(busyTimeout); ; time.Sleep(2 * time.Millisecond) {
		_, err := conn.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if primaryCode(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
	}
}

// Update runs change in a transaction, which is committed only if change succeeds.
func Update(ctx context.Context, db *sql.DB, change func(*sql.Tx) error) error {
	return transact(ctx, db.BeginTx, change)
}

func transact(ctx context.Context, begin func(context.Context, *sql.TxOptions) (*sql.Tx, error), change func(*sql.Tx) error) error {
	tx, err := begin(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // A no-op after the commit.
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func primaryCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

// Explain turns an error met on the file at path into one with a cause and a next step.
// It returns nil for nil.
func Explain(path string, err error) error {
	if _, coded := errors.AsType[*fault.Error](err); coded || err == nil {
		return err
	}
	switch primaryCode(err) {
	case sqlite3.SQLITE_FULL:
		return fault.New(fault.StorageError, "the disk that holds %s is full; free some space and try again", path)
	case sqlite3.SQLITE_IOERR:
		// A full disk shows as this too, when it is the index of the log that cannot grow.
		return fault.New(fault.StorageError, "%s cannot be written, because its disk is full, over a quota or failing; free some space and try again", path)
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT:
		return fault.New(fault.StorageError, "%s is damaged or is not a database; move it aside, or restore a backup", path)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return fault.New(fault.StorageError, "%s cannot be opened for writing; check that it is a file, and that you may write to it and to its folder", path)
	case sqlite3.SQLITE_BUSY:
		return fault.New(fault.StorageError, "%s is locked by another program; close that program and try again", path)
	}
	return fault.From(fmt.Errorf("cannot use %s: %w", path, err), fault.StorageError)
}
