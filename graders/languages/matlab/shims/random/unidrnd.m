function values = unidrnd(highest, varargin)
  values = NaN(croupier_spread(highest, varargin));
  highest = double(highest) + zeros(size(values));
  sound = highest >= 1 & mod(highest, 1) == 0;
  if ~isempty(values) && all(sound(:) & highest(:) == highest(1))
    values = randi(highest(1), size(values));
  else
    values(sound) = arrayfun(@randi, highest(sound));
  end
end
