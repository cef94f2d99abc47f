function values = unifrnd(lowest, highest, varargin)
  values = lowest + (highest - lowest) .* rand(croupier_spread(lowest + highest, varargin));
  values(lowest > highest & true(size(values))) = NaN;
end
