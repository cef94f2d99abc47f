function faces = croupier_dice_in(picture, images)
  % The dice that a picture is tiled from, in reading order; empty if it holds anything else.
  % Given `images`, take those for the faces 1 to 6 from now on, if they can be.
  persistent samples sizes step
  faces = [];
  if nargin == 2
    if are_six_images(images)
      mlock();
      sizes = [cellfun('size', images(:), 1), cellfun('size', images(:), 2)];
      step = ceil(sizes(1) / 24);  % a game shows thousands of pictures, so only some of the pixels are compared
      samples = cellfun(@(image) image(1:step:end, 1:step:end, :)(:), images, 'UniformOutput', false);
    end
    return
  elseif iscell(picture)  % as for montage
    faces = cellfun(@croupier_dice_in, picture(:)', 'UniformOutput', false);
    faces = merge(any(cellfun('isempty', faces)), [], [faces{:}]);
    return
  elseif isempty(samples) || ~isreal(picture) || mod(rows(picture), sizes(1))
    return
  end
  for top = 1:sizes(1):rows(picture)
    band = picture(top:step:top + sizes(1) - 1, :, :);
    left = 1;
    while left <= columns(band)
      face = face_at(band, left, samples, sizes(:, 2), step);
      if face
        faces(end + 1) = face;
        left += sizes(face, 2);
      elseif all((band(:, left, :) == band(1, left, :))(:))  % a gap between two dice
        left += 1;
      else
        faces = [];
        return
      end
    end
  end
end

function answer = are_six_images(images)
  answer = iscell(images) && numel(images) == 6 && all(cellfun('isreal', images) & ~cellfun('isclass', images, 'char')) ...
           && all(cellfun('size', images, 1) == rows(images{1})) && min(size(images{1})(1:2)) >= 3;
end

function face = face_at(band, left, samples, widths, step)
  % 0 unless it is just one of them.
  fits = false(1, 6);
  for face = find(left + widths' - 1 <= columns(band))
    tile = band(:, left:step:left + widths(face) - 1, :)(:);
    fits(face) = numel(tile) == numel(samples{face}) && all(tile == samples{face});
  end
  face = (nnz(fits) == 1) * sum(find(fits));
end
