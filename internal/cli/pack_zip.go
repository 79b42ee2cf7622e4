package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/picture"
)

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// isDownloadedZip tells the zips that the page saves from any others that a folder of packs may hold.
func isDownloadedZip(path string) bool {
	return isZip(path) && strings.HasPrefix(filepath.Base(path), "deckhand-")
}

func openZip(path string) (*picture.Archive, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	file, err := io.ReadAll(io.LimitReader(in, picture.MaxArchiveBytes+1))
	if err != nil {
		return nil, err
	}
	archive, err := picture.Unzip(path, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return archive, nil
}

// readPack reads a YAML file, or the one in a zip.
func readPack(path string) (*yamlfile.File, error) {
	if !isZip(path) {
		return yamlfile.ReadFile(path)
	}
	archive, err := openZip(path)
	if err != nil {
		return nil, err
	}
	return yamlfile.Read(path, archive.Text)
}

// installPictures stores the pictures of the zips that a server offers.
func (h homebrew) installPictures(ctx context.Context, gallery picture.Gallery) error {
	paths, err := h.paths()
	if err != nil {
		return err
	}
	var archives []*picture.Archive
	for _, path := range paths {
		if !isZip(path) {
			continue
		}
		archive, err := openZip(path)
		if err != nil {
			return err
		}
		archives = append(archives, archive)
	}
	return gallery.Install(ctx, archives)
}
