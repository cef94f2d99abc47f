function self = remove(self, unwanted)
  remove(self.map, croupier_plain(unwanted));
end
