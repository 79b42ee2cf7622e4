//go:build linux

package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// The first two bytes of a frame, from RFC 6455, section 5.2.
const (
	textFrame  = 0x81
	closeFrame = 0x88
	pingFrame  = 0x89
	pongFrame  = 0x8a

	masked           = 0x80
	lengthInTwoBytes = 126
	lengthInEight    = 127
)

// A socket is a bare WebSocket. The players share their cores with the server, and a library with a goroutine for each
// socket would take a quarter of them.
type socket struct {
	fd int
	// unread is the start of a frame whose end is still to come.
	unread []byte
}

// readBuffer serves every read, since one goroutine makes them all.
var readBuffer = make([]byte, 256<<10)

func dial(server netip.AddrPort, path string) (socket, error) {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return socket{}, err
	}
	readTimeout := unix.NsecToTimeval(timeout.Nanoseconds())
	err = cmp.Or(
		unix.SetsockoptTimeval(fd, unix.SOL_SOCKET, unix.SO_RCVTIMEO, &readTimeout),
		unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_NODELAY, 1),
		unix.Connect(fd, &unix.SockaddrInet4{Addr: server.Addr().As4(), Port: int(server.Port())}),
	)
	if err != nil {
		return socket{}, err
	}
	s := socket{fd: fd}
	return s, s.handshake(server, path)
}

func (s *socket) handshake(server netip.AddrPort, path string) error {
	const request = "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s==\r\n\r\n"
	if err := s.write(fmt.Appendf(nil, request, path, server, strings.Repeat("A", 22))); err != nil {
		return err
	}
	var response []byte
	for !bytes.Contains(response, []byte("\r\n\r\n")) {
		more, err := s.read()
		if err != nil {
			return err
		}
		response = append(response, more...)
	}
	if !bytes.HasPrefix(response, []byte("HTTP/1.1 101")) {
		return fmt.Errorf("the server said %s", response)
	}
	return nil
}

func (s *socket) read() ([]byte, error) {
	for {
		n, err := unix.Read(s.fd, readBuffer)
		switch {
		case errors.Is(err, unix.EINTR):
			continue
		case errors.Is(err, unix.EAGAIN):
			return nil, errNoAnswer
		case err != nil:
			return nil, err
		case n == 0:
			return nil, errors.New("the server closed a socket")
		}
		return readBuffer[:n], nil
	}
}

func (s *socket) write(data []byte) error {
	n, err := unix.Write(s.fd, data)
	if err == nil && n < len(data) {
		return io.ErrShortWrite
	}
	return err
}

// writeFrame masks the body with zeros, which changes nothing.
func (s *socket) writeFrame(kind byte, body []byte) error {
	header := []byte{kind, masked | byte(len(body))}
	if len(body) >= lengthInTwoBytes {
		header = binary.BigEndian.AppendUint16([]byte{kind, masked | lengthInTwoBytes}, uint16(len(body)))
	}
	return s.write(slices.Concat(header, make([]byte, 4), body))
}

// receive reads once, and passes on each message that is then whole. A message lasts only until handle returns.
func (s *socket) receive(handle func(message rawJSON) error) error {
	data, err := s.read()
	if err != nil {
		return err
	}
	if len(s.unread) > 0 {
		data = append(s.unread, data...)
	}
	for {
		body, rest, whole := cutFrame(data)
		if !whole {
			break
		}
		if err := s.handleFrame(data[0], body, handle); err != nil {
			return err
		}
		data = rest
	}
	s.unread = append([]byte(nil), data...)
	return nil
}

func (s *socket) handleFrame(kind byte, body []byte, handle func(message rawJSON) error) error {
	switch kind {
	case textFrame:
		return handle(body)
	case pingFrame:
		return s.writeFrame(pongFrame, body)
	case closeFrame:
		return fmt.Errorf("the server closed a socket: %q", body)
	}
	return fmt.Errorf("the server sent a frame that starts with %#x", kind)
}

// cutFrame takes the first frame from some data, if all of it is there.
func cutFrame(data []byte) (body, rest []byte, whole bool) {
	if len(data) < 2 {
		return nil, nil, false
	}
	start := 2
	length := int(data[1])
	switch {
	case length == lengthInTwoBytes && len(data) >= 4:
		start = 4
		length = int(binary.BigEndian.Uint16(data[2:]))
	case length == lengthInEight && len(data) >= 10:
		start = 10
		length = int(binary.BigEndian.Uint64(data[2:]))
	}
	if len(data) < start+length {
		return nil, nil, false
	}
	return data[start : start+length], data[start+length:], true
}
