function picture = croupier_first(~, picture, varargin)
  % Stands in for a function that only reworks a picture.
end
