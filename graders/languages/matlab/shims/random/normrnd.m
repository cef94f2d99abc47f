function values = normrnd(centre, spread, varargin)
  spread(spread < 0) = NaN;
  values = centre + spread .* randn(croupier_spread(centre + spread, varargin));
end
