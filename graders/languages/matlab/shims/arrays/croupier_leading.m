function [values, places] = croupier_leading(values, amount, direction)
  if ~isvector(values) || any(isnan(values))
    croupier_lacks('`maxk` and `mink` of a matrix, or with NaN');
  end
  [~, places] = sort(values, direction);
  places = places(1:min(amount, end));
  values = values(places);
end
