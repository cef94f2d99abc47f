function self = croupier_keyed(map)
  % A containers.Map that also takes strings as keys.
  self = class(struct('map', {map}), 'croupier_keyed');
end
