function [self, order] = sortrows(self, by = 1, direction = 'ascend')
  [~, order] = sort(self.columns{located(by, self.names)}, croupier_plain(direction));
  self = subsref(self, substruct('()', {order, ':'}));
end
