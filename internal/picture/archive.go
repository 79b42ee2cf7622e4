package picture

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Limits of a zip that holds a pack or an adventure.
const (
	MaxArchiveBytes    = 64 << 20
	MaxArchivePictures = 500
	maxArchiveEntries  = 4 * MaxArchivePictures
	maxArchiveText     = 8 << 20
	maxUnpackedBytes   = 2 * MaxArchiveBytes
	maxArchivePixels   = 2_000_000_000
)

// Folder is where a zip has its pictures, each named by its ID.
const Folder = "pictures/"

var errArchiveTooLarge = fault.Refuse("That is too much for one zip: it can hold %d pictures, and %d MB in all.",
	MaxArchivePictures, MaxArchiveBytes>>20)

// Zip gives a file in a zip with the pictures that it names, or as it is if it names none.
// If they are too many for one zip at full size, it holds their small sizes, and has a Notice that says so.
func (g Gallery) Zip(ctx context.Context, file download.File) (download.File, error) {
	zipped, err := g.zip(ctx, file, store.LargePicture)
	if errors.Is(err, errArchiveTooLarge) {
		zipped, err = g.zip(ctx, file, store.SmallPicture)
		zipped.Notice = "The pictures are too large for one zip, so it has them at a smaller size."
	}
	return zipped, err
}

func (g Gallery) zip(ctx context.Context, file download.File, size store.PictureSize) (download.File, error) {
	var body bytes.Buffer
	archive := zip.NewWriter(&body)
	write := func(name string, method uint16, content []byte) {
		// Nothing can fail in writing to memory.
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: g.Now()})
		_, _ = entry.Write(content)
	}
	write(file.Name, zip.Deflate, file.Body)
	var total archiveTotal
	for _, id := range pictureid.Find(file.Body) {
		content, err := g.File(ctx, id, size)
		if errors.Is(err, ErrMissing) {
			continue
		}
		if err == nil {
			err = total.add(content)
		}
		if err != nil {
			return download.File{}, err
		}
		write(Folder+id+Extension(content), zip.Store, content)
	}
	if total.pictures == 0 {
		return file, nil
	}
	if archive.Close() != nil || body.Len() > MaxArchiveBytes {
		return download.File{}, errArchiveTooLarge
	}
	name := strings.TrimSuffix(file.Name, path.Ext(file.Name)) + ".zip"
	return download.File{Name: name, Body: body.Bytes(), Notice: file.Notice}, nil
}

// An archiveTotal adds up the work of loading a zip's pictures.
type archiveTotal struct{ pictures, bytes, pixels int64 }

func (t *archiveTotal) add(file []byte) error {
	pixels, err := Pixels(file)
	t.pictures++
	t.bytes += int64(len(file))
	t.pixels += pixels
	if t.pictures > MaxArchivePictures || t.bytes > maxUnpackedBytes || t.pixels > maxArchivePixels {
		return errArchiveTooLarge
	}
	return err
}

// An Archive is a YAML file, with any pictures that came with it.
type Archive struct {
	Name string
	Text []byte
	// pictures has those that Text names, in the order of their IDs.
	pictures []archivedPicture
}

type archivedPicture struct {
	id    string
	entry *zip.File
}

// Unzip opens a zip of one YAML file and its pictures, at any depth of folders. Any other file is taken as the YAML.
// It checks every picture's header, and stores nothing.
func Unzip(name string, file []byte) (*Archive, error) {
	if !bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return &Archive{Name: name, Text: file}, nil
	}
	entries, err := readEntries(file)
	if err != nil {
		return nil, err
	}
	texts := slices.DeleteFunc(slices.Clone(entries), func(entry *zip.File) bool { return !isYAML(entry.Name) })
	if len(texts) != 1 {
		return nil, fault.Refuse("That zip must hold one YAML file beside its pictures, and it holds %d.", len(texts))
	}
	archive := &Archive{Name: path.Base(texts[0].Name)}
	archive.Text, err = readEntry(texts[0], maxArchiveText)
	if err != nil {
		return nil, err
	}
	return archive, archive.findPictures(entries)
}

// readEntries leaves out the hidden files that a computer adds to a zip.
func readEntries(file []byte) ([]*zip.File, error) {
	if len(file) > MaxArchiveBytes {
		return nil, errArchiveTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, fault.Refuse("That zip is cut short or damaged. Download it again.")
	}
	if len(archive.File) > maxArchiveEntries {
		return nil, errArchiveTooLarge
	}
	var entries []*zip.File
	for _, entry := range archive.File {
		entry.Name = strings.ReplaceAll(entry.Name, `\`, "/")
		if !strings.HasPrefix(path.Base(entry.Name), ".") {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

func isYAML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

func readEntry(entry *zip.File, limit uint64) ([]byte, error) {
	// Package zip gives no more than the size that an entry declares.
	if entry.UncompressedSize64 > limit {
		return nil, fault.Refuse("In that zip, %.80q is too large: the limit is %d MB.", entry.Name, limit>>20)
	}
	var content []byte
	opened, err := entry.Open()
	if err == nil {
		defer opened.Close()
		content, err = io.ReadAll(opened)
	}
	if err != nil {
		return nil, fault.Refuse("In that zip, %.80q is damaged, or needs a password.", entry.Name)
	}
	return content, nil
}

func (a *Archive) findPictures(entries []*zip.File) error {
	byID := map[string]*zip.File{}
	for _, entry := range entries {
		id, _, _ := strings.Cut(path.Base(entry.Name), ".")
		byID[id] = entry
	}
	var total archiveTotal
	// Text that was saved as UTF-16 has a zero byte beside each letter of an ID.
	for _, id := range pictureid.Find(bytes.ReplaceAll(a.Text, []byte{0}, nil)) {
		entry := byID[id]
		if entry == nil {
			continue
		}
		content, err := readEntry(entry, MaxBytes)
		if err != nil {
			return err
		}
		if err := total.add(content); err != nil {
			return inEntry(entry, err)
		}
		a.pictures = append(a.pictures, archivedPicture{id, entry})
	}
	return nil
}

func inEntry(entry *zip.File, err error) error {
	if !fault.Is(err) || fault.Of(err).Cause != fault.Refused {
		return err
	}
	return fault.Refuse("That zip was not loaded, because of %.80q. %s", entry.Name, fault.Of(err).Reason)
}

// Unpack stores an archive's pictures, and then calls save to store what uses them. If either fails, none is kept.
func (g Gallery) Unpack(ctx context.Context, by Uploader, archive *Archive, save func() error) (err error) {
	var added []string
	defer func() {
		if err != nil && added != nil {
			err = errors.Join(err, g.Store.DiscardPictures(added))
		}
	}()
	for _, p := range archive.pictures {
		content, err := readEntry(p.entry, MaxBytes)
		if err != nil {
			return err
		}
		isNew, err := g.Restore(ctx, by, p.id, content)
		if err != nil {
			return inEntry(p.entry, err)
		}
		if isNew {
			added = append(added, p.id)
		}
	}
	return save()
}

// Install stores the pictures of the archives that a server is started with, and keeps them until it is started
// without. No quota applies.
func (g Gallery) Install(ctx context.Context, archives []*Archive) error {
	g.CheckRoom = func(context.Context) error { return nil }
	server := Uploader{CheckRoom: func(context.Context, int64) error { return nil }}
	var ids []string
	for _, archive := range archives {
		for _, p := range archive.pictures {
			ids = append(ids, p.id)
		}
		if err := g.Unpack(ctx, server, archive, func() error { return nil }); err != nil {
			return err
		}
	}
	return g.Store.KeepServerPictures(ctx, ids)
}
