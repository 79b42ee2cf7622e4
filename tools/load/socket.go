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

// From RFC 6455, section 5.2.
const (
	textFrame, closeFrame, pingFrame, pongFrame = 0x81, 0x88, 0x89, 0x8a
	masked, twoMoreBytes, eightMoreBytes        = 0x80, 126, 127
)

// A socket is a bare WebSocket. The players share their cores with the server, and a library with a goroutine for each would take a quarter of them.
type socket struct {
	fd int
	// unread is the start of a frame.
	unread []byte
}

// scratch serves every read, since one goroutine makes them all.
var scratch = make([]byte, 256<<10)

func dial(server netip.AddrPort, path string) (s socket, err error) {
	if s.fd, err = unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0); err != nil {
		return s, err
	}
	err = cmp.Or(
		unix.SetsockoptTimeval(s.fd, unix.SOL_SOCKET, unix.SO_RCVTIMEO, new(unix.NsecToTimeval(patience.Nanoseconds()))),
		unix.SetsockoptInt(s.fd, unix.IPPROTO_TCP, unix.TCP_NODELAY, 1),
		unix.Connect(s.fd, &unix.SockaddrInet4{Addr: server.Addr().As4(), Port: int(server.Port())}),
		s.write(fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
			"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s==\r\n\r\n", path, server, strings.Repeat("A", 22))),
	)
	var answer []byte
	for err == nil && !bytes.Contains(answer, []byte("\r\n\r\n")) {
		var more []byte
		more, err = s.read()
		answer = append(answer, more...)
	}
	if err == nil && !bytes.HasPrefix(answer, []byte("HTTP/1.1 101")) {
		err = fmt.Errorf("the server said %s", answer)
	}
	return s, err
}

func (s *socket) read() ([]byte, error) {
	for {
		switch n, err := unix.Read(s.fd, scratch); {
		case errors.Is(err, unix.EINTR):
		case errors.Is(err, unix.EAGAIN):
			return nil, errNoAnswer
		case err != nil:
			return nil, err
		case n == 0:
			return nil, errors.New("the server closed a socket")
		default:
			return scratch[:n], nil
		}
	}
}

func (s *socket) write(whole []byte) error {
	n, err := unix.Write(s.fd, whole)
	if err == nil && n < len(whole) {
		return io.ErrShortWrite
	}
	return err
}

// send masks with zeros, which changes nothing.
func (s *socket) send(kind byte, body []byte) error {
	header := []byte{kind, masked | byte(len(body))}
	if len(body) >= twoMoreBytes {
		header = binary.BigEndian.AppendUint16([]byte{kind, masked | twoMoreBytes}, uint16(len(body)))
	}
	return s.write(slices.Concat(header, make([]byte, 4), body))
}

// receive reads once, and passes on each message that is then whole. It lasts until hear returns.
func (s *socket) receive(hear func(message glance) error) error {
	data, err := s.read()
	if len(s.unread) > 0 {
		data = append(s.unread, data...)
	}
	for err == nil {
		body, rest, whole := cutFrame(data)
		if !whole {
			break
		}
		switch data[0] {
		case textFrame:
			err = hear(body)
		case pingFrame:
			err = s.send(pongFrame, body)
		case closeFrame:
			err = fmt.Errorf("the server closed a socket: %q", body)
		default:
			err = fmt.Errorf("the server sent a frame that starts with %#x", data[0])
		}
		data = rest
	}
	s.unread = append([]byte(nil), data...)
	return err
}

func cutFrame(data []byte) (body, rest []byte, whole bool) {
	if len(data) < 2 {
		return nil, nil, false
	}
	start, length := 2, int(data[1])
	if length >= twoMoreBytes {
		if start += 2; length == eightMoreBytes {
			start += 6
		}
		length = 0
		for _, digit := range data[2:min(start, len(data))] {
			length = length<<8 | int(digit)
		}
	}
	if len(data) < start+length {
		return nil, nil, false
	}
	return data[start : start+length], data[start+length:], true
}
