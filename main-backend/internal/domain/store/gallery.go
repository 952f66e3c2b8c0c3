package store

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

const maxImages = 11

// The refusals of a store's images.
var (
	ErrImageNotFound = fault.NotFound("image")
	ErrTooManyImages = fault.Conflict("too_many_images", "a store has at most 11 images")
)

// ImageSize is one of the sizes in which each image is kept.
type ImageSize string

// The sizes of an image.
const (
	Large     ImageSize = "large"
	Thumbnail ImageSize = "thumbnail"
)

// ImageSizes lists them.
var ImageSizes = []ImageSize{Large, Thumbnail}

// CheckRoomForImage refuses early what AddImage would refuse.
func (s State) CheckRoomForImage() error {
	if len(s.Images) >= maxImages {
		return ErrTooManyImages
	}
	return nil
}

// AddImage puts an image last. A store's first image is its main one.
func (s *Store) AddImage(id uuid.UUID) error {
	err := s.state.CheckRoomForImage()
	if err == nil {
		s.state.Images = append(slices.Clip(s.state.Images), id)
	}
	return err
}

// RemoveImage takes an image out. If it was the main one, the next takes its place.
func (s *Store) RemoveImage(id uuid.UUID) error {
	i := slices.Index(s.state.Images, id)
	if i < 0 {
		return ErrImageNotFound
	}
	s.state.Images = slices.Concat(s.state.Images[:i], s.state.Images[i+1:])
	return nil
}

// FeatureImage makes an image the main one.
func (s *Store) FeatureImage(id uuid.UUID) error {
	err := s.RemoveImage(id)
	if err == nil {
		s.state.Images = slices.Insert(s.state.Images, 0, id)
	}
	return err
}
