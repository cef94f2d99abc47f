function [picture, map, alpha] = imread(name, varargin)
  % Nobody sees the picture, so a blank one serves, whether or not the file was handed in.
  croupier_doubt(sprintf('the picture %s was replaced with a blank one', name));
  croupier_ask('picture', 0);
  picture = zeros(100, 100, 3, 'uint8');
  map = [];
  alpha = picture(:, :, 1);
end
