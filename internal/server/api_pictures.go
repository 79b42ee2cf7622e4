package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// This many files may be arriving, waiting or being converted, in total and from one address.
	maxPictureUploads        = 8
	maxAddressPictureUploads = 4
	// This many large pictures may be on their way out, each of which is in memory meanwhile.
	maxPictureDownloads        = 256
	maxAddressPictureDownloads = 64
	// addressPictures is how many files one address may send in an hour.
	addressPictures      = 600
	limitAddressPictures = "address-pictures"

	// A picture has pictureTimeout to travel, and a second more for each uploadRate bytes.
	pictureTimeout = time.Minute
)

var errPicturesBusy = &limitError{
	http.StatusServiceUnavailable, 2 * time.Second, "The server is busy with other pictures. Try again in a moment.",
}

// picturesAPI takes pictures and serves them.
type picturesAPI struct {
	*Server
	arriving, leaving connCounter
	hourly            ipCache[rate.Limiter]
}

func newPicturesAPI(s *Server) *picturesAPI {
	return &picturesAPI{Server: s, hourly: newIPCache[rate.Limiter]()}
}

func (api *picturesAPI) route(mux *http.ServeMux) {
	mux.Handle("POST /api/tables/{table}/pictures", api.upload(api.tableUploader))
	mux.Handle("POST /api/pictures", api.upload(api.libraryUploader))
	mux.HandleFunc("GET /api/pictures/{id}", api.serve)
}

func (api *picturesAPI) tableUploader(r *http.Request) (picture.Uploader, error) {
	if invite := r.Header.Get(wire.HeaderInvite); invite != "" {
		return api.cfg.Hub.InviteUploader(r.Context(), r.PathValue("table"), invite)
	}
	return api.cfg.Hub.SeatUploader(r.Context(), r.PathValue("table"), r.Header.Get(wire.HeaderSecret))
}

func (api *picturesAPI) libraryUploader(r *http.Request) (picture.Uploader, error) {
	seat := wire.Pass{Table: r.Header.Get(wire.HeaderTable), Secret: r.Header.Get(wire.HeaderSecret)}
	isGuest := api.mayMakeTable(r.Header.Get(wire.HeaderHostKey)) != nil
	if isGuest && !api.cfg.Hub.IsSeated(r.Context(), seat) {
		const reason = "Keeping a picture on this server takes its host link, or a seat at one of its tables."
		return picture.Uploader{}, fault.New(fault.Denied, reason)
	}
	return api.cfg.Library.Uploader(r.Context(), r.Header.Get(wire.HeaderOwner))
}

// upload makes a handler that stores its body as a picture of whoever identify finds.
func (api *picturesAPI) upload(identify func(*http.Request) (picture.Uploader, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > picture.MaxBytes {
			problem(w, http.StatusRequestEntityTooLarge, picture.ErrTooLarge.Error())
			return
		}
		body := &uploadReader{
			body:     http.MaxBytesReader(w, r.Body, picture.MaxBytes),
			control:  http.NewResponseController(w),
			deadline: time.Now().Add(pictureTimeout),
		}
		var added wire.UploadedPicture
		uploader, err := identify(r)
		if err == nil {
			added.Picture, err = api.receive(r, uploader, body)
		}
		// A browser reads no answer until it has sent everything.
		_, readErr := io.Copy(io.Discard, body)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](readErr); tooLarge {
			problem(w, http.StatusRequestEntityTooLarge, picture.ErrTooLarge.Error())
		} else if readErr != nil {
			problem(w, http.StatusBadRequest, "That picture did not arrive whole. Try again.")
		} else {
			respondWith(w, added, err)
		}
	})
}

func (api *picturesAPI) receive(r *http.Request, uploader picture.Uploader, body *uploadReader) (string, error) {
	from := api.limitKeyOf(r)
	addressFull, serverFull := api.arriving.acquire(from, maxAddressPictureUploads, maxPictureUploads)
	if addressFull || serverFull {
		return "", errPicturesBusy
	}
	defer api.arriving.release(from)
	newHourly := func() *rate.Limiter { return newLimiter(addressPictures, time.Hour, addressPictures) }
	_, wait := api.takeToken(api.hourly.getOrCreate(from, newHourly))
	if wait > 0 {
		const format = "Your address has sent as many pictures as this server allows: %d an hour. Try again in %s."
		reason := fmt.Sprintf(format, addressPictures, durationInWords(wait))
		return "", api.limitReached(r, limitAddressPictures, wait, reason)
	}
	file := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	if _, err := file.ReadFrom(body); err != nil {
		return "", err
	}
	// A deadline that passed while the picture waited its turn would cancel the request.
	_ = body.control.SetReadDeadline(time.Time{}) // not every writer has deadlines
	return api.cfg.Hub.AddPicture(r.Context(), uploader, file.Bytes())
}

// serve needs no key but the picture's ID.
func (api *picturesAPI) serve(w http.ResponseWriter, r *http.Request) {
	size := store.SmallPicture
	if r.URL.Query().Get("size") != "small" {
		size = store.LargePicture
		from := api.limitKeyOf(r)
		addressFull, serverFull := api.leaving.acquire(from, maxAddressPictureDownloads, maxPictureDownloads)
		if addressFull || serverFull {
			fail(w, errPicturesBusy)
			return
		}
		defer api.leaving.release(from)
	}
	file, err := api.cfg.Hub.Pictures().File(r.Context(), r.PathValue("id"), size)
	if err != nil {
		fail(w, err)
		return
	}
	allowed := pictureTimeout + time.Duration(len(file))*time.Second/uploadRate
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(allowed)) // not every writer has deadlines
	header := w.Header()
	header.Set("Content-Type", http.DetectContentType(file))
	header.Set("Content-Disposition", `inline; filename="picture`+picture.Extension(file)+`"`)
	header.Set("Cache-Control", immutable)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Robots-Tag", "noindex")
	header.Set("ETag", fmt.Sprintf(`"%x"`, len(file)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}
